#include "bench/measure/contenders/contender.h"

#include <memory>

#include "bench/export/export.h"
#include "bench/judge/judge_testing.h"
#include "bench/measure/contenders/bare_process.h"
#include "bench/measure/contenders/in_process.h"
#include "bench/measure/contenders/lineup.h"
#include "bench/measure/contenders/whole_program.h"
#include "bench/measure/races/race.h"
#include "bench/measure/toy_testing.h"

namespace digitlab {
namespace {

// Right when it is checked, and for two turns.
class Flaky : public Contender {
 public:
  explicit Flaky(absl::Status fault)
      : Contender({{.name = "flaky"}}), third_turn_(std::move(fault)) {}

  Scope TimedScope() const override { return Scope::kProcess; }
  absl::StatusOr<Checked> Check(InputPool& /*pool*/, std::size_t /*input*/) override {
    return Checked{1};
  }
  absl::StatusOr<double> Time(InputPool& /*pool*/, const Calls& /*calls*/) override {
    return ++turns_ < 3 ? absl::StatusOr<double>(1.0) : third_turn_;
  }

 private:
  absl::Status third_turn_;
  int turns_ = 0;
};

// What every kind of contender owes a race.
void CheckRace(Contender& right, Contender& wrong, InputPool& pool, const std::string& reason) {
  Race race("n", 3);
  RequireOk(race.Enter(right, pool, {3, 3}));
  RequireOk(race.Enter(wrong, pool, {3, 3}));
  RequireOk(race.Run());
  const Measurement& timed = race.Rows().at(0);
  CHECK(timed.name == right.Name());
  CHECK(timed.size == pool.Size());
  CHECK(timed.failure.empty());
  CHECK(timed.timing.repetitions == 3);
  CHECK(Contains(race.Rows().at(1).failure, reason));
  CHECK(race.Rows().at(1).timing.repetitions == 0);
}

}  // namespace

TEST_CASE(
    "a contender that goes wrong while it is timed loses its time, and a machine's fault ends the "
    "race") {
  const absl::Status fault =
      GENERATE(WrongAnswer("it crashed"), EnvironmentFailure("the disk is full"));
  Flaky flaky(fault);
  InputPool pool(Test{"any", 7});
  Race race("n", 5);
  RequireOk(race.Enter(flaky, pool, {5, 5}));
  CHECK(ExitStatus(race.Run()) == (absl::IsAborted(fault) ? 0 : 3));
  CHECK(race.Rows().at(0).failure == Message(fault));
  CHECK(race.Rows().at(0).timing.repetitions == 0);
}

TEST_CASE(
    "an approach in this process is checked and timed, with our reader and writer or without") {
  const Problem problem = ToyProblem();
  const bool with_io = GENERATE(false, true);
  InputPool pool(problem, problem.shapes.front(), 50, 1);
  InProcess right(problem, problem.approaches.front(), with_io);
  InProcess wrong(problem, ToyApproach("same", [](const Numbers& input) { return input; }),
                  with_io);
  CHECK(right.TimedScope() == (with_io ? Scope::kText : Scope::kSolve));
  CheckRace(right, wrong, pool, "`digitlab gen doubling --size 50 --shape any --seed 1`");
}

TEST_CASE("a bare process is checked and timed") {
  InputPool pool(Test{"echo", 1, "1\n7\n", "1\n7\n"});
  BareProcess right("cat", {"cat"}, BareProcess::Output::kNowhere);
  BareProcess wrong("tac", {"tac"}, BareProcess::Output::kFile);
  CheckRace(right, wrong, pool, "its text is not the answer");
}

TEST_CASE("a whole program is checked and timed, and one that fails a test of the task is not") {
  Task task{.name = "copy", .size_name = "n", .file_stems = {"copy"}};
  task.plan = {.tests = {{"one word", 0, "yes\n", "yes\n"}}, .has_sizes = false};
  const Arena arena = Unwrap(Arena::Make(task, SharedSandbox(), {}));
  WholeProgram right({{.name = "cat"}, false}, arena, ShellProgram("cat"));
  WholeProgram lucky({{.name = "echo"}, false}, arena, ShellProgram("read -r; echo 1 7"));
  right.Build();
  lucky.Build();
  RequireOk(QualifyAll({&right, &lucky}, 1));
  InputPool pool(Test{"numbers", 1, "1\n7\n", "1\n7\n"});
  CheckRace(right, lucky, pool, "WA on one word");
}

TEST_CASE("a confined function is checked and timed, and one that does not compile is not",
          "[slow]") {
  const Problem& problem = ProblemNamed("digit-removal");
  const auto lineup = Unwrap(Lineup::Make(
      problem, {{"arithmetic"}, {"mine.cc", OneSource(Language::kCpp, "int unsolved;")}},
      {.rebuild_ours = true}));
  const Contenders both = lineup->All();
  InputPool pool(problem, problem.shapes.front(), 50, 1);
  CHECK(both[0]->Solve({123, 456}) == Numbers{12, 46});
  CheckRace(*both[0], *both[1], pool, "CE: it has no function solve");
}

TEST_CASE("a strategy plays the same game in this process, confined, and as a whole program",
          "[slow]") {
  const Problem& problem = ProblemNamed("guessing");
  const Approach& approach = *Unwrap(FindApproach(problem, "two-pass"));
  const auto queries_of = [&](Contender& player) {
    const Game game =
        RunGame(player.AsApproach().code.plain.play, *Unwrap(problem.interactive->referee("3697")));
    CHECK(game.failure.empty());
    std::vector<std::string> queries;
    queries.reserve(game.turns.size());
    for (const Turn& turn : game.turns) queries.push_back(turn.query);
    return queries;
  };
  InProcess here(problem, approach);
  const std::vector<std::string> expected = queries_of(here);
  REQUIRE(expected.back() == "3697");

  const auto lineup = Unwrap(Lineup::Make(problem, {{approach.name}}, {.rebuild_ours = true}));
  CHECK(queries_of(*lineup->All().front()) == expected);

  Task task = Unwrap(MakeTask(problem));
  const Arena arena = Unwrap(Arena::Make(task, SharedSandbox(), {}));
  WholeProgram program(
      {approach}, arena,
      OneSource(Language::kCpp, Unwrap(ExportApproach(problem, approach, Io::kConsole))));
  program.Build();
  CHECK(queries_of(program) == expected);
}

}  // namespace digitlab
