#include <algorithm>

#include "bench/measure/folder/heats.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Most of a query's time passes in the pipes and the referee, where no clock of ours sees it.
constexpr double kSecondsForAQuery = 2e-5;
constexpr double kSecondsForTheSecrets = 5;

// For each shape of the plan, its secrets at one size.
using Secrets = std::vector<std::vector<Test>>;

// A slow program plays fewer of a shape's secrets, but all of a folder's own tests.
absl::Status PlaySecrets(const Heat& heat, Racer& racer, const Secrets& secrets,
                         GameMeasurement& row) {
  double seconds = 0;
  for (std::size_t shape = 0; shape < secrets.size(); ++shape) {
    for (const Test& secret : secrets[shape]) {
      const absl::StatusOr<Outcome> outcome = racer.Try(secret);
      row.failure = Message(outcome.status());
      if (!outcome.ok())
        return absl::IsAborted(outcome.status()) ? absl::OkStatus() : outcome.status();
      const auto queries = static_cast<int>(outcome->queries);
      if (shape == 0) {
        ++row.games[queries];
      } else {
        int& worst = row.shapes[heat.plan.shapes[shape]];
        worst = std::max(worst, queries);
      }
      seconds += outcome->cpu_seconds + kSecondsForAQuery * queries;
      if (seconds > kSecondsForTheSecrets && !heat.plan.sizes.empty()) break;
    }
  }
  heat.SpareIfSlow(racer, row.size, seconds);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<GameResults> PlayRacers(const Heat& heat) {
  const RacePlan& plan = heat.plan;
  GameResults results;
  Progress progress(heat.task.name, heat.Sizes().size());
  for (const std::size_t size : heat.Sizes()) {
    if (heat.AllAreOut()) break;
    progress.Step(plan.sizes.empty() ? "playing"
                                     : "playing " + heat.task.size_name + " = " + WithCommas(size));
    Secrets secrets;
    for (const std::string& shape : plan.shapes) {
      const int count = secrets.empty() ? plan.games : std::max(plan.games / 10, 1);
      ASSIGN_OR_RETURN(secrets.emplace_back(), heat.Tests(shape, size, count));
    }
    if (secrets.front().empty()) break;
    std::vector<Racer*> players;
    const std::size_t first = results.measurements.size();
    for (Racer& racer : heat.racers) {
      if (racer.IsOut()) continue;
      players.push_back(&racer);
      results.measurements.push_back({racer.Name(), size});
    }
    RETURN_IF_ERROR(ForEachInParallel(players.size(), [&](std::size_t at) {
      return PlaySecrets(heat, *players[at], secrets, results.measurements[first + at]);
    }));
  }
  return results;
}

}  // namespace digitlab
