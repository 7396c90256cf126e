// A person's program against our strategies: on the same secrets, but over pipes.
#include "bench/judge/judge.h"
#include "bench/measure/programs/entrant.h"

namespace digitlab {
namespace {

// Each game starts a process, so everyone plays fewer than our strategies do alone.
constexpr int kProgramGames = 200;
constexpr int kProgramGamesPerShape = 10;
constexpr double kProgramGameSeconds = 5;  // Of its CPU time, for the seeded secrets.

// One program's games at one size. The first failure stands.
class ProgramSeason {
 public:
  ProgramSeason(BuiltSubmission& program, GameMeasurement& row) : program_(program), row_(row) {}

  absl::Status PlaySeeded(const Shape& shape, std::uint64_t seed, bool main_shape) {
    const int games = main_shape ? kProgramGames : kProgramGamesPerShape;
    seconds_left_ = main_shape ? kProgramGameSeconds : kProgramGameSeconds / 10;
    for (int game = 0; game < games && seconds_left_ > 0 && row_.failure.empty(); ++game) {
      RETURN_IF_ERROR(
          Play(GenerateTest(program_.problem, shape, row_.size, seed + game), main_shape));
    }
    return absl::OkStatus();
  }

  absl::Status Play(const Test& test, bool main_shape) {
    ASSIGN_OR_RETURN(const Outcome outcome, TryTest(program_, test));
    seconds_left_ -= outcome.cpu_seconds;
    const int queries = static_cast<int>(outcome.game.turns.size());
    if (!outcome.Passed()) {
      row_.failure = FailureOn(program_.problem, test, outcome);
    } else if (main_shape) {
      ++row_.games[queries];
    } else {
      row_.shapes[test.name] = std::max(row_.shapes[test.name], queries);
    }
    return absl::OkStatus();
  }

  absl::Status PlayAdversary() {
    const auto make = program_.problem.interactive->adversary;
    if (make == nullptr || !row_.failure.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(const Outcome outcome, TryGame(program_, *make(static_cast<int>(row_.size))));
    if (outcome.Passed()) {
      row_.adversary = static_cast<int>(outcome.game.turns.size());
    } else {
      row_.failure =
          "the adversary beat it, with the secret " + outcome.game.secret + ": " + outcome.reason;
    }
    return absl::OkStatus();
  }

 private:
  BuiltSubmission& program_;
  GameMeasurement& row_;
  double seconds_left_ = 0;
};

absl::Status PlaySeason(const ComparisonRequest& request, const std::optional<Test>& given,
                        BuiltSubmission& program, GameMeasurement& row) {
  ProgramSeason season(program, row);
  const std::vector<Shape>& shapes = program.problem.shapes;
  if (given) {
    RETURN_IF_ERROR(season.Play(*given, true));
  } else if (request.shape != nullptr) {
    RETURN_IF_ERROR(season.PlaySeeded(*request.shape, request.seed, true));
  } else {
    for (const Shape& shape : shapes) {
      RETURN_IF_ERROR(season.PlaySeeded(shape, request.seed, &shape == &shapes.front()));
    }
  }
  return season.PlayAdversary();
}

}  // namespace

absl::StatusOr<ProblemResults> PlayPrograms(const Problem& problem, ComparisonRequest request,
                                            const std::optional<Test>& given, const Arena& arena,
                                            Entrants& entrants) {
  if (request.sizes.empty()) request.sizes = {problem.max_size};
  request.games = kProgramGames;
  // Standard input can be read only once.
  ASSIGN_OR_RETURN(const TempFolder scratch, TempFolder::Make());
  if (given) {
    request.sizes = {given->input.size()};
    const std::filesystem::path name = std::filesystem::path(request.input_file).filename();
    request.input_file = scratch.Path() / (name == "-" ? "standard input" : name);
    RETURN_IF_ERROR(WriteFile(request.input_file, SecretText(given->input)));
  }
  ASSIGN_OR_RETURN(ProblemResults results, Compare(problem, request));
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(problem, {}));
  GameResults& games = *results.interactive;
  for (Entrant& entrant : entrants) {
    ASSIGN_OR_RETURN(const Judgement judgement, JudgeBuilt(arena, plan, *entrant.program));
    games.points[entrant.name] = judgement.score;
    const std::optional<Counterexample>& example = judgement.counterexample;
    for (const std::size_t size : request.sizes) {
      GameMeasurement& row = games.measurements.emplace_back(GameMeasurement{entrant.name, size});
      // One that runs out of queries on long secrets can still be compared on short ones.
      row.failure = example && example->test.input.size() <= size
                        ? FailureOn(problem, example->test, example->outcome)
                        : entrant.failure;
      if (row.failure.empty()) RETURN_IF_ERROR(PlaySeason(request, given, *entrant.program, row));
    }
  }
  return results;
}

}  // namespace digitlab
