#include "plots/pages/doc_shell.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "common/os/embedded.h"
#include "common/os/process.h"

namespace digitlab {

absl::StatusOr<DocShell> DocShell::Make(const std::filesystem::path& digitlab) {
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make());
  for (const Embedded& file : EmbeddedUnder("approaches/")) {
    RETURN_IF_ERROR(WriteFile(folder.Path() / file.path, file.text));
  }
  create_directory(folder.Path() / "build");
  create_symlink(digitlab, folder.Path() / "build/digitlab");
  create_symlink(digitlab, folder.Path() / "run");
  return DocShell(std::move(folder));
}

absl::StatusOr<std::string> DocShell::Run(const std::string& command) const {
  const std::string mark = "# exit ";
  const std::size_t marked = command.find(mark);
  const int expected = marked == std::string::npos ? 0 : command[marked + mark.size()] - '0';
  const char* path = std::getenv("PATH");
  const std::string variable = absl::StrCat("PATH=", (folder_.Path() / "build").string(), ":",
                                            path != nullptr ? path : "/usr/bin:/bin");
  // timeout passes a signal on to every process of the command.
  ASSIGN_OR_RETURN(
      const ProcessResult result,
      RunProcess({.arguments = {"timeout", "0", "bash", "-o", "pipefail", "-c", command},
                  .folder = folder_.Path(),
                  .environment = {variable},
                  .timeout_seconds = 300}));
  constexpr int kCutOffByHead = 141;
  if (result.exit_status != expected && (result.exit_status != kCutOffByHead || expected != 0)) {
    return BadInput(absl::StrCat("exit status ", result.exit_status, ", not ", expected, ", from ",
                                 command, "\n", result.errors));
  }
  return result.output;
}

}  // namespace digitlab
