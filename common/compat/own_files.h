#pragma once

#include <filesystem>
#include <string_view>

#include "common/os/own_files.h"
#include "common/text/text_format.h"

namespace digitlab {

inline absl::Status CheckReplaceable(const std::filesystem::path& path) {
  std::error_code error;
  if (!exists(symlink_status(path, error)) || IsSigned(path)) return CheckWritable(path);
  return BadInput(Printable(path.string()) +
                  " was not written by digitlab, so it is left as it is");
}

inline absl::Status WriteOwnFile(const std::filesystem::path& path, std::string_view text) {
  if (text.substr(0, 1024).find(kSignature) == std::string_view::npos) {
    return absl::InternalError(Printable(path.string()) + " is not signed");
  }
  RETURN_IF_ERROR(CheckReplaceable(path));
  return SaveFile(path, text);
}

}  // namespace digitlab
