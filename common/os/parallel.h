// How many threads common/threads.h uses, and its sharing out for work that can fail.
#pragma once

#include <cstddef>
#include <functional>

#include "common/model/status.h"

namespace digitlab {

// One for each core that we may use, unless this thread has a UseThreads.
int Threads();

// Sets what Threads() says on this thread, until it goes out of scope.
class UseThreads {
 public:
  explicit UseThreads(int threads);
  UseThreads(const UseThreads&) = delete;
  UseThreads& operator=(const UseThreads&) = delete;
  ~UseThreads();

 private:
  int before_;
};

// Calls `work` with each index below `count`, on a thread for each core that we may use. After a
// failure it starts no more, and returns that failure.
absl::Status ForEachInParallel(std::size_t count,
                               const std::function<absl::Status(std::size_t)>& work);

}  // namespace digitlab
