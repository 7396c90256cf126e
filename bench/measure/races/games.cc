#include "bench/measure/races/games.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "bench/measure/timing/timer.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

// One strategy's games at one size. The first failure stands.
class Season {
 public:
  Season(const Problem& problem, Contender& strategy, GameMeasurement& row)
      : rules_(*problem.interactive), strategy_(strategy), row_(row) {}

  Game Against(Referee& referee) {
    Game game = RunGame([this](int size, const Ask& ask) { strategy_.Play(size, ask); }, referee);
    if (!game.Won()) {
      Fail(game.failure, game.secret);
    } else if (row_.proved_bound && std::ssize(game.turns) > *row_.proved_bound) {
      Fail(absl::StrFormat("it takes %d queries, past its proved bound of %d", game.turns.size(),
                           *row_.proved_bound),
           game.secret);
    }
    return game;
  }

  Game On(const std::string& secret) {
    const auto referee = rules_.referee(secret);
    if (referee.ok()) return Against(**referee);
    Fail(Message(referee.status()), secret);
    return {};
  }

 private:
  void Fail(const std::string& why, const std::string& secret) {
    if (row_.failure.empty()) row_.failure = why + ", on the secret " + secret;
  }

  const InteractiveRules& rules_;
  Contender& strategy_;
  GameMeasurement& row_;
};

int QueriesIn(const Game& game) { return static_cast<int>(game.turns.size()); }

// A game that has ended counts as 0 bits.
std::vector<double> MeanBitsLeft(const InteractiveRules& rules, const std::vector<Game>& games) {
  std::vector<double> mean;
  for (const Game& game : games) {
    const std::vector<double> bits = rules.bits_left(game);
    mean.resize(std::max(mean.size(), bits.size()));
    for (std::size_t at = 0; at < bits.size(); ++at) {
      mean[at] += bits[at] / static_cast<double>(games.size());
    }
  }
  return mean;
}

// Calls `play` with 0, 1, and so on, until the games or the time run out. The first game is free,
// since it may have a plan to make.
void PlayWithin(int games, double seconds, const std::function<void(int game)>& play) {
  double spent = 0;
  for (int game = 0; game < games && spent <= seconds; ++game) {
    const double taken = SecondsToRun([&] { play(game); });
    if (game > 0) spent += taken;
  }
}

}  // namespace

GameMeasurement PlayFixtures(const Problem& problem, Contender& strategy, std::size_t size,
                             const Fixtures& fixtures) {
  const InteractiveRules& rules = *problem.interactive;
  GameMeasurement row{.name = strategy.Name(), .size = size};
  if (const auto bound = strategy.Billed().approach.proved_bound)
    row.proved_bound = bound(static_cast<int>(size));
  Season season(problem, strategy, row);
  const auto play_seeded = [&](const Shape& shape, int game) {
    return season.On(SecretText(Generate(shape, size, fixtures.seed + game)));
  };

  std::vector<Game> kept;
  PlayWithin(fixtures.secret.empty() ? fixtures.games : 1, fixtures.seconds, [&](int number) {
    if (!row.failure.empty()) return;
    Game game =
        fixtures.secret.empty() ? play_seeded(*fixtures.shape, number) : season.On(fixtures.secret);
    ++row.games[QueriesIn(game)];
    if (number < fixtures.games_with_bits) kept.push_back(std::move(game));
  });
  if (!row.failure.empty()) return row;

  for (const Shape& shape : problem.shapes) {
    if (&shape == fixtures.shape) continue;
    const double share = fixtures.seconds / static_cast<double>(problem.shapes.size());
    PlayWithin(fixtures.games_per_shape, share, [&](int number) {
      int& worst = row.shapes[shape.name];
      worst = std::max(worst, QueriesIn(play_seeded(shape, number)));
    });
  }
  if (fixtures.adversary) PlayAdversary(problem, strategy, fixtures.rehearsals, row);
  if (rules.bits_left != nullptr) row.bits_left = MeanBitsLeft(rules, kept);
  return row;
}

void PlayAdversary(const Problem& problem, Contender& strategy, bool rehearse,
                   GameMeasurement& row) {
  const InteractiveRules& rules = *problem.interactive;
  if (rules.adversary == nullptr || !row.failure.empty()) return;
  const int size = static_cast<int>(row.size);
  const auto adversary = rehearse && rules.adversary_for != nullptr
                             ? rules.adversary_for(strategy.AsApproach(), size)
                             : rules.adversary(size);
  row.adversary =
      std::max(QueriesIn(Season(problem, strategy, row).Against(*adversary)), WorstSeen(row));
}

int SubtaskPoints(const Problem& problem, const std::string& strategy,
                  const std::vector<GameMeasurement>& measurements) {
  std::vector<SizeResult> games;
  for (const GameMeasurement& row : measurements) {
    if (row.name != strategy) continue;
    games.push_back(
        {row.size, row.failure.empty() && WorstSeen(row) <= problem.interactive->query_limit});
  }
  int points = 0;
  for (const Subtask& subtask : SubtasksOf(problem)) points += PointsEarned(subtask, games);
  return points;
}

}  // namespace digitlab
