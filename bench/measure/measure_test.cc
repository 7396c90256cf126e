#include "bench/measure/sweep/measure.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <latch>
#include <new>
#include <set>

#include "approaches/problems.h"
#include "bench/measure/comparison/comparison.h"
#include "bench/measure/contenders/in_process.h"
#include "bench/measure/races/games.h"
#include "bench/measure/races/process_race.h"
#include "bench/measure/races/race.h"
#include "bench/measure/toy_testing.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"
#include "common/testing/testing.h"
#include "common/threads.h"

namespace digitlab {
namespace {

Numbers WrongOnSevens(const Numbers& numbers) {
  Numbers answer = Doubled(numbers);
  if (std::ranges::count(numbers, 7U) == std::ssize(numbers)) answer[2] = 15;
  return answer;
}

Numbers Hungry(const Numbers& numbers) {
  Numbers answer = numbers;
  answer.reserve(250'000);
  for (Number& number : answer) number *= 2;
  return answer;
}

Numbers Starved(const Numbers& /*numbers*/) { throw std::bad_alloc(); }

const Problem& FirstInteractive() {
  return *std::ranges::find_if(AllProblems(),
                               [](const Problem& each) { return each.interactive.has_value(); });
}

}  // namespace

TEST_CASE("peak memory counts what is held at one time") {
  const std::size_t peak = PeakHeapBytes([] {
    for (int round = 0; round < 3; ++round) {
      std::string block(100'000, 'x');
      benchmark::DoNotOptimize(block);
    }
  });
  CHECK(peak >= 100'000);
  CHECK(peak < 150'000);
}

TEST_CASE("peak memory counts what an approach's other threads hold") {
  const UseThreads threads(3);
  std::vector<std::string> blocks(3);
  std::latch all_started(3);
  CHECK(PeakHeapBytes([&] {
          ShareOut(3, [&](std::size_t task) {
            all_started.arrive_and_wait();
            blocks[task].resize(100'000);
          });
        }) >= 300'000);
}

TEST_CASE("a pool holds different inputs, which gen can make again") {
  const Problem problem = ToyProblem();
  const InputPool pool(problem, problem.shapes[0], 1000, 5);
  CHECK(std::set(pool.Inputs().begin(), pool.Inputs().end()).size() == 64);
  CHECK(pool.Inputs()[2] == Generate(problem.shapes[0], 1000, 7));
  CHECK(pool.Origin(2) == "`digitlab gen doubling --size 1000 --shape any --seed 7`");
}

TEST_CASE("a new problem is swept, weighed and held to each approach's largest size") {
  Problem problem = ToyProblem();
  problem.approaches.push_back(ToyApproach("hungry", Hungry, 300));
  problem.approaches.push_back(ToyApproach("starved", Starved, 300));
  const Results results = Unwrap(Measure({&problem}, Effort::kSmoke));
  CHECK(results.effort == Effort::kSmoke);
  const BatchResults& batch = *results.problems.at(0).batch;
  std::map<std::string, std::set<std::size_t>> sizes;
  for (const Measurement& row : batch.measurements) {
    sizes[row.name + " " + row.shape].insert(row.size);
    CHECK(row.timing.repetitions == 1);
    CHECK((row.peak_bytes >= 1'000'000) == (row.name == "hungry"));
  }
  CHECK(sizes == decltype(sizes){{"plain any", {100, 300, 1000, 10'000}},
                                 {"plain sevens", {300}},
                                 {"hungry any", {100, 300}},
                                 {"hungry sevens", {300}}});
  REQUIRE(batch.io.size() == 3);
  CHECK(batch.io.back().print.repetitions == 1);
}

TEST_CASE("a wrong approach ends a benchmark, and gets no time in a comparison") {
  Problem problem = ToyProblem();
  problem.approaches.push_back(ToyApproach("flawed", WrongOnSevens));
  const absl::Status status = Measure({&problem}, Effort::kSmoke).status();
  CHECK(ExitStatus(status) == 1);
  CHECK(Message(status) ==
        "flawed is wrong: number 3 of its answer is 15, not 14, on "
        "`digitlab gen doubling --size 300 --shape sevens --seed 1`");

  InProcess plain(problem, problem.approaches[0]);
  InProcess flawed(problem, problem.approaches[1]);
  const ProblemResults compared =
      Unwrap(Compare(problem, {&plain, &flawed}, {{10}, &problem.shapes[1]}));
  CHECK(compared.batch->measurements.at(0).timing.repetitions > 1);
  CHECK(compared.batch->measurements.at(1).timing.repetitions == 0);
  CHECK_FALSE(compared.batch->measurements.at(1).failure.empty());
}

TEST_CASE("a text-to-text approach is checked as text") {
  Problem problem = ToyProblem();
  const TextFunction copies = [](const char* begin, const char* end, char* out) {
    return std::copy(begin, end, out);
  };
  problem.approaches.push_back({"copies", {"", Entry(copies), Entry(copies)}, "", "", 300});
  CHECK(Contains(Message(Measure({&problem}, Effort::kSmoke).status()),
                 "copies is wrong: its text is not the answer"));
}

TEST_CASE("a strategy that gives up, or breaks its proved bound, is wrong") {
  const Problem& problem = FirstInteractive();
  const Fixtures fixtures{.shape = &problem.shapes.front(), .games = 30, .seconds = 100};
  Approach strategy = *Unwrap(FindApproach(problem, problem.default_export));
  const auto play = [&] {
    InProcess player(problem, strategy);
    return PlayFixtures(problem, player, 9, fixtures);
  };
  CHECK(GamesPlayed(play()) == 30);

  strategy.proved_bound = [](int /*size*/) { return 2; };
  CHECK(Contains(play().failure, "past its proved bound"));
  strategy.code.plain.play = [](int /*k*/, const Ask& /*ask*/) {};
  CHECK(Contains(play().failure, "stopped before"));
}

TEST_CASE("a subtask's points need its largest size, and every fixed secret within the limit") {
  const Problem game{.max_size = 8,
                     .subtasks = {{1, 2, 1}, {3, 4, 2}, {5, 6, 4}, {7, 8, 8}},
                     .interactive = InteractiveRules{.query_limit = 10}};
  CHECK(SubtaskPoints(game, "a",
                      {{"a", 2, {{10, 1}}, {}, 99},
                       {"a", 4, {{3, 1}}, {{"nines", 11}}},
                       {"a", 5, {{3, 1}}},
                       {"b", 8, {{3, 1}}}}) == 1);
}

TEST_CASE("the whole process races the compiled export", "[slow]") {
  const Problem& problem = AllProblems().front();
  const SpeedTarget target{"", problem.default_export, 100'000};
  const ProcessMeasurement row = Unwrap(RaceProcesses(problem, target, DIGITLAB_COMMAND));
  CHECK(row.solve.repetitions == 9);
  CHECK(row.baseline_discarding.repetitions == 3);
  CHECK(row.peak_bytes > 500'000);
  CHECK(ExitStatus(RaceProcesses(problem, target, "/bin/true").status()) == 1);
}

}  // namespace digitlab
