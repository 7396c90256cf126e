#include "common/threads.h"

#include <algorithm>
#include <latch>
#include <stdexcept>
#include <vector>

#include "common/os/parallel.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("every task is done once, and the turns come in order", "[threads]") {
  const UseThreads threads(GENERATE(1, 2, 7));
  std::vector<int> done(1000);
  std::vector<std::size_t> turns;
  ShareOutWithTurns(done.size(), [&](std::size_t task, const InTurn& in_turn) {
    ++done[task];
    if (task % 3 != 0) in_turn([&] { turns.push_back(task); });
  });
  CHECK(std::ranges::count(done, 1) == 1000);
  CHECK(turns.size() == 666);
  CHECK(std::ranges::is_sorted(turns));
}

TEST_CASE("tasks run at the same time", "[threads]") {
  const UseThreads threads(3);
  std::latch all_started(3);
  ShareOut(3, [&](std::size_t /*task*/) { all_started.arrive_and_wait(); });
  CHECK(all_started.try_wait());
}

TEST_CASE("a task that throws keeps no other waiting for its turn", "[threads]") {
  const UseThreads threads(GENERATE(1, 4));
  std::size_t last_turn = 0;
  const auto work = [&](std::size_t task, const InTurn& in_turn) {
    if (task == 50) throw std::length_error("task 50");
    in_turn([&] { last_turn = task; });
  };
  CHECK_THROWS_AS(ShareOutWithTurns(1000, work), std::length_error);
  CHECK(last_turn < 50);
}

TEST_CASE("work that fails is reported, and ends an endless list", "[threads]") {
  const auto work = [](std::size_t index) {
    return index == 9 ? BadInput("nine") : absl::OkStatus();
  };
  CHECK(Message(ForEachInParallel(SIZE_MAX / 2, work)) == "nine");
}

}  // namespace
}  // namespace digitlab
