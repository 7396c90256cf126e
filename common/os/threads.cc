#include "common/threads.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"

namespace digitlab {

void ShareOut(std::size_t tasks, const std::function<void(std::size_t task)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_tasks = [&] {
    const absl::Cleanup stop_the_others = [&] { next = tasks; };
    for (std::size_t task = next++; task < tasks; task = next++) work(task);
  };
  const auto help = [&, scale = &ThisThreadsScale()] {
    ShareScale(*scale);
    take_tasks();
  };
  std::vector<std::future<void>> others;
  for (std::size_t running = 1; running < std::min<std::size_t>(tasks, Threads()); ++running)
    others.push_back(std::async(help));
  take_tasks();
  for (std::future<void>& other : others) other.get();
}

void ShareOutWithTurns(std::size_t tasks,
                       const std::function<void(std::size_t task, const InTurn& in_turn)>& work) {
  std::mutex mutex;
  std::condition_variable changed;
  std::size_t whose_turn = 0;
  std::exception_ptr failure;
  ShareOut(tasks, [&](std::size_t task) {
    bool had_turn = false;
    const InTurn in_turn = [&](const std::function<void()>& step) {
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return whose_turn == task || failure; });
      if (failure) std::rethrow_exception(failure);
      step();
      had_turn = true;
      ++whose_turn;
      changed.notify_all();
    };
    try {
      work(task, in_turn);
      if (!had_turn) in_turn([] {});
    } catch (...) {
      // The later tasks would wait for ever.
      const std::scoped_lock lock(mutex);
      failure = std::current_exception();
      changed.notify_all();
      throw;
    }
  });
}

}  // namespace digitlab
