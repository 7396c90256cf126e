#include "bench/measure/timing/timer.h"

#include <chrono>
#include <deque>
#include <thread>

#include "common/os/parallel.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

// A job on a fake clock: each of its turns takes the next of these times for one run.
Job ScriptedJob(std::deque<double> script, double rough_seconds = 1) {
  const auto time = [script](const Calls& calls) mutable -> std::optional<double> {
    if (script.empty()) return std::nullopt;
    const double seconds = script.front();
    script.pop_front();
    return seconds * static_cast<double>(calls.count);
  };
  return {time, 1, rough_seconds};
}

Job JobHere(const Call& call, std::size_t inputs, double rough_seconds) {
  return {[call](const Calls& calls) { return TimeCalls(call, calls); }, inputs, rough_seconds};
}

}  // namespace

TEST_CASE("the spread leaves out the fastest and the slowest quarter") {
  const Timing timing = Summarise({90, 1, 4, 3, 6, 5, 2, 7});
  CHECK(timing.median == 4.5);
  CHECK(timing.low == 3);
  CHECK(timing.high == 6);
  CHECK(Summarise({3, 1, 2}).high == 3);
}

TEST_CASE("a batch of calls has its own number of threads, and with several its waiting counts") {
  std::vector<int> seen;
  const auto nap = [&](std::size_t /*input*/) {
    seen.push_back(Threads());
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  };
  TimeCalls(nap, {});
  const double shared = TimeCalls(nap, {}, 3);
  CHECK(seen == std::vector{1, 3});
  CHECK(shared >= 0.005);
}

TEST_CASE("jobs take turns and go round their inputs, and a slow one runs less often") {
  std::string order;
  const Pace pace{.repetitions = 4, .min_repetitions = 2, .seconds_each = 4};
  Timing quick;
  Timing slow;
  Timetable timetable(4);
  timetable.Add(JobHere([&](std::size_t input) { order += std::to_string(input); }, 3, 1), pace,
                quick);
  timetable.Add(JobHere([&](std::size_t /*input*/) { order += "s"; }, 1, 100), pace, slow);
  for (int round = 0; round < 4; ++round) timetable.RunRound(round);
  CHECK(order == "0s12s0");
  CHECK(quick.repetitions == 4);
  CHECK(slow.repetitions == 2);
}

TEST_CASE("a turn's time is divided among its runs, and one busy turn moves no median") {
  Timing timing;
  Timetable timetable(8);
  timetable.Add(ScriptedJob({2, 900, 1, 4, 3, 6, 5, 7}, 0.25),
                {.repetitions = 8, .slice_seconds = 4, .seconds_each = 100}, timing);
  timetable.RunAllRounds();
  CHECK(timing.median == 4.5);
  CHECK(timing.low == 3);
  CHECK(timing.high == 6);
  CHECK(timing.repetitions == 8);
}

TEST_CASE("a job that drops out costs the others no turn") {
  Timing brief;
  Timing lasting;
  Timetable timetable(3);
  timetable.Add(ScriptedJob({5}), {3, 3}, brief);
  timetable.Add(ScriptedJob({1, 3, 2}), {3, 3}, lasting);
  timetable.RunAllRounds();
  CHECK(brief.repetitions == 1);
  CHECK(brief.median == 5);
  CHECK(lasting.repetitions == 3);
  CHECK(lasting.median == 2);
}

}  // namespace digitlab
