// Runs the unpacker, in scratch space.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "bench/judge/homework/unpacker.h"
#include "common/os/files.h"

namespace digitlab {

// Numbered folders in one that is made when it is first needed.
class Scratch {
 public:
  absl::StatusOr<std::filesystem::path> NewFolder();
  absl::StatusOr<std::filesystem::path> Unpacker();

 private:
  std::optional<TempFolder> top_;
  std::size_t folders_ = 0;
  std::filesystem::path unpacker_;
};

struct Allowance {
  std::size_t bytes = kMaxStudentBytes;
  std::size_t files = kMaxStudentFiles;
};

struct Unpacked {
  std::filesystem::path folder;
  std::string fault = {};  // Why the whole archive is refused, or nothing.
  std::map<std::filesystem::path, std::string> left_out = {};  // With the reasons.
  Allowance used = {0, 0};
};

// Fails only if the machine does. `assignment` is as unpacker.h says.
absl::StatusOr<Unpacked> Unpack(const std::filesystem::path& archive, const Allowance& allowance,
                                const std::string& assignment, Scratch& scratch);

// The bytes of a zip of these texts, by their names, which have no folders.
absl::StatusOr<std::string> ZipOf(const std::map<std::string, std::string>& files);

}  // namespace digitlab
