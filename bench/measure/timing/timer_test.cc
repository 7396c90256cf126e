#include "bench/measure/timing/timer.h"

#include <chrono>
#include <deque>
#include <thread>

#include "bench/measure/timing/race.h"
#include "bench/measure/toy_testing.h"
#include "common/os/parallel.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

// A job on a fake clock: each of its turns takes the next of these times for one run.
Job ScriptedJob(std::deque<double> script, double rough_seconds = 1) {
  return {.rough_seconds = rough_seconds,
          .run_elsewhere = [script](std::size_t /*input*/,
                                    std::int64_t times) mutable -> std::optional<double> {
            if (script.empty()) return std::nullopt;
            const double seconds = script.front();
            script.pop_front();
            return seconds * static_cast<double>(times);
          }};
}

}  // namespace

TEST_CASE("the spread leaves out the fastest and the slowest quarter") {
  const Timing timing = Summarise({90, 1, 4, 3, 6, 5, 2, 7});
  CHECK(timing.median == 4.5);
  CHECK(timing.low == 3);
  CHECK(timing.high == 6);
  CHECK(Summarise({3, 1, 2}).high == 3);
}

TEST_CASE("a job has its own number of threads, and with several its waiting counts") {
  std::vector<int> seen;
  const auto nap = [&](std::size_t /*input*/) {
    seen.push_back(Threads());
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  };
  Timing alone;
  Timing shared;
  Timetable timetable(1);
  timetable.Add({.run = nap}, {}, alone);
  timetable.Add({.run = nap, .threads = 3}, {}, shared);
  timetable.RunAllRounds();
  CHECK(seen == std::vector{1, 3});
  CHECK(shared.median >= 0.005);
}

TEST_CASE("jobs take turns and go round their inputs, and a slow one runs less often") {
  std::string order;
  const Pace pace{.repetitions = 4, .min_repetitions = 2, .seconds_each = 4};
  Timing quick;
  Timing slow;
  Timetable timetable(4);
  timetable.Add({[&](std::size_t input) { order += std::to_string(input); }, 3, 1}, pace, quick);
  timetable.Add({[&](std::size_t /*input*/) { order += "s"; }, 1, 100}, pace, slow);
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

TEST_CASE(
    "a case that goes wrong while it is timed loses its time, and a machine's fault ends the "
    "race") {
  const Problem problem = ToyProblem();
  const absl::Status fault =
      GENERATE(WrongAnswer("it crashed"), EnvironmentFailure("the disk is full"));
  Case flaky = BlankCase(problem, {"flaky", Scope::kProcess, "any", 7}, 1);
  CHECK(flaky.job.name == "doubling/flaky/any/7");
  flaky.check = [](std::size_t /*input*/) { return Checked{1}; };
  flaky.time = [&, turns = 0](std::size_t /*input*/, std::int64_t /*times*/) mutable {
    return ++turns < 3 ? absl::StatusOr<double>(1.0) : fault;
  };
  Race race(problem, 5);
  RequireOk(race.Enter(flaky, {5, 5}));
  CHECK(ExitStatus(race.Run()) == (absl::IsAborted(fault) ? 0 : 3));
  CHECK(race.Rows().at(0).failure == Message(fault));
  CHECK(race.Rows().at(0).timing.repetitions == 0);
}

}  // namespace digitlab
