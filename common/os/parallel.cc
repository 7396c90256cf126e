#include "common/os/parallel.h"

#include <algorithm>
#include <utility>

#include "common/os/cores.h"
#include "common/threads.h"

namespace digitlab {
namespace {

// More compilers than this at once would crowd a laptop's memory.
constexpr int kMaxWorkers = 8;

thread_local int chosen_threads = 0;

}  // namespace

int Threads() { return chosen_threads > 0 ? chosen_threads : Cores(); }

UseThreads::UseThreads(int threads) : before_(std::exchange(chosen_threads, threads)) {}

UseThreads::~UseThreads() { chosen_threads = before_; }

absl::Status ForEachInParallel(std::size_t count,
                               const std::function<absl::Status(std::size_t)>& work) {
  const UseThreads capped(std::min(Threads(), kMaxWorkers));
  try {
    ShareOut(count, [&](std::size_t index) {
      if (const absl::Status status = work(index); !status.ok()) throw absl::Status(status);
    });
  } catch (const absl::Status& failure) {
    return failure;
  }
  return absl::OkStatus();
}

}  // namespace digitlab
