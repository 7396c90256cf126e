// Counts what a run keeps on the disk, in all. The kernel limits only each file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "bench/run/sandbox/run.h"

namespace digitlab {

class DiskWatch {
 public:
  // What the box holds now, such as the input, is not the program's.
  DiskWatch(std::filesystem::path box, const RunLimits& limits);

  // `threads` are the program's folders in /proc, which show the deleted files that it still holds.
  Stop Check(const std::vector<std::filesystem::path>& threads = {}) const;

 private:
  std::filesystem::path box_;
  std::size_t file_bytes_;
  std::size_t most_bytes_;
  std::size_t most_files_ = kMaxFiles;
};

}  // namespace digitlab
