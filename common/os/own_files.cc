#include "common/os/own_files.h"

#include <fstream>
#include <string>

#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kSignedWithin = 1024;

bool IsSigned(std::string_view text) {
  return text.substr(0, kSignedWithin).find(kSignature) != std::string_view::npos;
}

}  // namespace

absl::Status CheckReplaceable(const std::filesystem::path& path) {
  std::error_code error;
  if (!exists(symlink_status(path, error))) return absl::OkStatus();
  if (is_regular_file(path, error)) {
    std::string start(kSignedWithin, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), kSignedWithin);
    if (IsSigned(start)) return absl::OkStatus();
  }
  return BadInput(Printable(path.string()) + " was not written by digitlab, so it is left as it " +
                  "is; move it, or choose another folder with --out");
}

absl::Status WriteOwnFile(const std::filesystem::path& path, std::string_view text) {
  if (!IsSigned(text)) return absl::InternalError(Printable(path.string()) + " is not signed");
  RETURN_IF_ERROR(CheckReplaceable(path));
  return WriteFile(path, text);
}

}  // namespace digitlab
