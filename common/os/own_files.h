// Writing where a user chose, so that nobody's work is erased. A file is simply replaced only if
// digitlab wrote it and it has not changed since, which a checksum in an extended attribute tells.
// Any other is first copied to a new name, and a note says so. A read-only one is refused.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "common/os/files.h"

namespace digitlab {

// The old marks.csv is kept as marks.kept-1.csv. Given a `reason`, as "holds a longer run", it is
// kept even if it is ours.
inline constexpr std::string_view kKeptInfix = ".kept-";
absl::Status SaveFile(const std::filesystem::path& path, std::string_view text,
                      const std::string& reason = "");
absl::Status SaveFileWith(const std::filesystem::path& path,
                          const std::function<absl::Status(const Sink&)>& write,
                          const std::string& reason = "");

// `files` holds each text by its path in `folder`. The old files are kept together, in a new
// digitlab-kept-1/. Writes none unless all may be written.
struct Keeping {
  std::filesystem::path parent = {};  // Of that new folder, if not `folder` itself.
  bool anonymous = false;             // The note names no file.
};
inline constexpr std::string_view kKeptFolderPrefix = "digitlab-kept-";
absl::Status SaveFiles(const std::map<std::string, std::string>& files,
                       const std::filesystem::path& folder, const Keeping& keeping = {});

// Our pages, figures and feedback say this in their first kilobyte. It tells where a file came
// from, and not that it is unchanged.
inline constexpr std::string_view kSignature = "Written by digitlab";
bool IsSigned(const std::filesystem::path& path);

}  // namespace digitlab
