// A person's program against our strategies: on the same secrets, but over pipes.

#include "bench/measure/comparison/whole_programs.h"
#include "bench/measure/contenders/failure_text.h"

namespace digitlab {

absl::StatusOr<ProblemResults> PlayWholePrograms(Comparison comparison, const Arena& arena,
                                                 std::deque<WholeProgram>& programs) {
  std::vector<std::size_t>& sizes = comparison.request.sizes;
  if (sizes.empty()) sizes = {arena.TheTask().max_size};
  RETURN_IF_ERROR(comparison.CheckSizes());
  Fixtures fixtures = comparison.Games();
  fixtures.games = kSubmissionGames;
  fixtures.rehearsals = false;  // Each would start a process, and all meet the same adversary.
  ASSIGN_OR_RETURN(ProblemResults results, CompareGames(comparison, fixtures));
  fixtures.seconds = kSubmissionGameSeconds;

  GameResults& games = *results.interactive;
  for (WholeProgram& program : programs) {
    ASSIGN_OR_RETURN(const Judgement judgement, program.Judge());
    games.points[program.Name()] = judgement.score;
    const std::optional<Counterexample>& example = judgement.counterexample;
    for (const std::size_t size : sizes) {
      GameMeasurement& row = games.measurements.emplace_back(GameMeasurement{program.Name(), size});
      // One that runs out of queries on long secrets can still be compared on short ones.
      row.failure = example && example->test.size <= size
                        ? FailureOn(arena.TheTask(), example->test, example->outcome)
                        : Message(program.Fault());
      if (row.failure.empty()) row = PlayFixtures(comparison.problem, program, size, fixtures);
      RETURN_IF_ERROR(MachineFault({&program}));
    }
  }
  return results;
}

}  // namespace digitlab
