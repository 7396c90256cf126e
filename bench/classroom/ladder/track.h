// Where one problem's programs are timed, played and counted, as `compare` does it. It keeps what
// it has built, so little is lost when it gives way to the judge.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/classroom/ladder/ours.h"
#include "bench/judge/grading/arena.h"
#include "bench/measure/folder/racer.h"
#include "bench/measure/functions/function_sources.h"

namespace digitlab::classroom {

// Timed in turns, each with a process of its own.
inline constexpr std::size_t kLargestHeat = 40;

// Where the curves of a batch problem have their points. Ascending.
std::vector<std::size_t> SizesToTime(const ServedProblem& problem);

// It is for one thread. What it does is cancelled soon after `give_way` comes true.
class Track {
 public:
  static absl::StatusOr<std::unique_ptr<Track>> Make(const ServedProblem& problem, CurveScope scope,
                                                     const Sandbox& sandbox,
                                                     std::function<bool()> give_way);

  // In the order of the runners. One that fails has a reason, and no curve.
  absl::StatusOr<std::vector<AttemptTiming>> Time(const std::vector<Runner>& runners);

  // The same for a game, as far as each keeps winning. Where a subtask ends, the secrets are the
  // judge's own.
  absl::StatusOr<std::vector<AttemptTiming>> Play(const std::vector<Runner>& runners);

  // In the same order. One that cannot be counted has no instructions.
  absl::StatusOr<std::vector<Counts>> Count(const std::vector<Runner>& runners, std::size_t size);

 private:
  Track(const ServedProblem& problem, CurveScope scope, std::function<bool()> give_way)
      : problem_(problem), scope_(scope), give_way_(std::move(give_way)) {}

  absl::StatusOr<std::unique_ptr<Contender>> Build(const Runner& runner) const;
  absl::StatusOr<Contenders> Lined(const std::vector<Runner>& runners);
  absl::StatusOr<InputPool*> PoolAt(std::size_t size);
  absl::StatusOr<Curve> QueriesOf(const Runner& runner, Racer& racer) const;

  const ServedProblem& problem_;
  CurveScope scope_;
  std::function<bool()> give_way_;
  Task task_;
  std::optional<Arena> arena_;
  std::optional<Harness> harness_;  // For functions.
  std::map<std::size_t, InputPool> pools_;
  std::map<std::string, std::unique_ptr<Contender>> built_;  // By the runners' names.
};

}  // namespace digitlab::classroom
