#include "common/os/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace digitlab {
namespace {

// More compilers than this at once would crowd a laptop's memory.
constexpr int kMaxWorkers = 8;

std::size_t UsableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<std::size_t>(std::clamp(CPU_COUNT(&cores), 1, kMaxWorkers));
}

}  // namespace

absl::Status ForEachInParallel(std::size_t count,
                               const std::function<absl::Status(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto worker = [&] {
    absl::Status status;
    for (std::size_t index = 0; status.ok() && (index = next++) < count;) status = work(index);
    next = count;
    return status;
  };
  std::vector<std::future<absl::Status>> workers(std::min(count, UsableCores()));
  for (auto& future : workers) future = std::async(std::launch::async, worker);
  absl::Status status;
  for (auto& future : workers) status.Update(future.get());
  return status;
}

}  // namespace digitlab
