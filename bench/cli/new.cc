#include <filesystem>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bench/cli/commands.h"
#include "bench/judge/feedback/feedback.h"
#include "common/os/embedded.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct NewOptions {
  std::string folder;
  bool interactive = false;
};

absl::Status CheckVacant(const std::filesystem::path& folder) {
  if (folder.empty()) return BadInput("new needs the name of a folder");
  std::error_code error;
  // A link that leads nowhere is someone's too.
  const bool taken = exists(symlink_status(folder, error));
  if (!taken || (is_directory(folder, error) && is_empty(folder, error))) return absl::OkStatus();
  return BadInput(Printable(folder.string(), 4096) +
                  " is there already, and is not an empty folder; choose another name");
}

absl::Status CopyExample(const std::string& name, const std::filesystem::path& folder) {
  const std::string example = "approaches/examples/" + name + "/";
  const std::vector<Embedded> files = EmbeddedUnder(example);
  const auto place = [&](const Embedded& file) {
    return folder / file.path.substr(example.size());
  };
  absl::Status status;
  for (const Embedded& file : files) {
    if (status.ok()) status = WriteFile(place(file), file.text);
  }
  if (status.ok()) return status;
  // Half a copy would stand in the way of the next try.
  for (const Embedded& file : files) {
    std::error_code error;
    remove(place(file), error);
    for (auto emptied = std::filesystem::path(file.path.substr(example.size())).parent_path();
         !emptied.empty(); emptied = emptied.parent_path()) {
      remove(folder / emptied, error);
    }
  }
  return status;
}

absl::Status RunNew(const NewOptions& options) {
  const std::string& folder = options.folder;
  RETURN_IF_ERROR(CheckVacant(folder));
  RETURN_IF_ERROR(PrepareFolder(folder));
  RETURN_IF_ERROR(CopyExample(options.interactive ? "guess-number" : "inversions", folder));

  const bool as_typed =
      folder == "." || (absl::StrContains(folder, '/') && !folder.starts_with('-'));
  const std::string problem = ShellWord(as_typed ? folder : "./" + folder);
  return Print(absl::StrCat(
      "Wrote ", problem, ": ",
      options.interactive ? "guessing a number, in two ways" : "counting inversions, in three ways",
      ".\nIts README.md says what to change. It works as it is:\n\n",  //
      "  digitlab compare ", problem, "  # race its programs\n",       //
      "  digitlab judge ", problem, "    # check their verdicts\n",    //
      "  digitlab report ", problem, "   # write it up, with plots\n"));
}

}  // namespace

void AddNewCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<NewOptions>();
  CLI::App& command =
      *app.add_subcommand("new", "Write a problem folder that works, to change into your own");
  command.footer(Example("digitlab new inversions"));
  command.add_option("DIR", options->folder, "A new folder, or an empty one")
      ->type_name("")
      ->required();
  command.add_flag("--interactive", options->interactive,
                   "A game against a referee, in place of an input and an answer");
  command.callback([options, &status] { status = RunNew(*options); });
}

}  // namespace digitlab
