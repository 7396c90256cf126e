// A look, through /proc, at what a running program and its children are doing.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <vector>

namespace digitlab {

struct TreeSample {
  std::size_t threads = 0;
  std::size_t asleep = 0;  // A thread that is only waiting for a free core is awake.
  std::size_t reading_a_pipe = 0;
  double cpu_seconds = 0;
  std::size_t largest_bytes = 0;  // In memory, for the largest process.
  std::size_t total_bytes = 0;
  std::vector<std::filesystem::path> thread_folders = {};
};

// Whether there is /proc/PID/task/TID/children. Without it, every process is asked for its parent.
bool KernelListsChildren();

// Samples the processes that lie at least `depth` generations below `root`.
TreeSample SampleTree(pid_t root, int depth, bool children_listed = KernelListsChildren());

}  // namespace digitlab
