// A person's program against our strategies: on the same secrets, but over pipes.
#include <exception>

#include "bench/judge/judging.h"
#include "bench/measure/comparison/kinds.h"
#include "bench/measure/programs/stand_in.h"
#include "bench/measure/programs/whole_programs.h"
#include "bench/measure/timing/timer.h"

namespace digitlab {
namespace {

// Passes a program's queries to `ask`. That ends a game by throwing, which must wait until the
// program has ended too.
class AskingReferee : public Referee {
 public:
  AskingReferee(int size, const Ask& ask) : size_(size), ask_(ask) {}

  int Size() const override { return size_; }
  std::string Secret() const override { return ""; }

  absl::StatusOr<int> Reply(std::string_view query) override {
    try {
      return ask_(std::string(query));
    } catch (const GameOver& over) {
      if (over.failure.empty()) return 0;
      return BadInput(over.failure);
    }
  }

 private:
  int size_;
  const Ask& ask_;
};

// `machine` gets a failure that is not the program's own.
StandIn StandInFor(BuiltSubmission& program, absl::Status& machine) {
  return StandInToPlay([&](int size, const Ask& ask) {
    AskingReferee referee(size, ask);
    const absl::StatusOr<Outcome> outcome = TryGame(program, referee);
    machine.Update(outcome.status());
    if (!outcome.ok()) throw GameOver{Message(machine)};
    ChargeSeconds(outcome->cpu_seconds);
    throw GameOver{outcome->Passed() ? ""
                                     : VerdictName(outcome->verdict) + (": " + outcome->reason)};
  });
}

}  // namespace

absl::StatusOr<ProblemResults> PlayWholePrograms(const Problem& problem, ComparisonRequest request,
                                                 const Arena& arena,
                                                 const std::vector<NamedSubmission>& submissions) {
  if (request.sizes.empty()) request.sizes = {problem.max_size};
  request.games = kSubmissionGames;
  request.rehearsals = false;  // Each would start a process, and all meet the same adversary.
  ASSIGN_OR_RETURN(ProblemResults results, Compare(problem, request));
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(problem, {}));
  Fixtures fixtures = FixturesFor(problem, request);
  fixtures.seconds = kSubmissionGameSeconds;
  GameResults& games = *results.interactive;
  for (const auto& [name, program, fault] : submissions) {
    ASSIGN_OR_RETURN(const Judgement judgement, JudgeBuilt(arena, plan, *program));
    games.points[name] = judgement.score;
    const std::optional<Counterexample>& example = judgement.counterexample;
    absl::Status machine;
    const StandIn stand_in = StandInFor(*program, machine);
    for (const std::size_t size : request.sizes) {
      GameMeasurement& row = games.measurements.emplace_back(GameMeasurement{name, size});
      // One that runs out of queries on long secrets can still be compared on short ones.
      row.failure = example && example->test.input.size() <= size
                        ? FailureOn(problem, example->test, example->outcome)
                        : fault;
      if (row.failure.empty())
        row = PlayFixtures(problem, {name, {"", stand_in.entry, stand_in.entry}}, size, fixtures);
      RETURN_IF_ERROR(machine);
    }
  }
  return results;
}

}  // namespace digitlab
