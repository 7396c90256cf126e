#include <algorithm>
#include <set>

#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/folder/heats.h"
#include "bench/measure/folder/readers.h"
#include "bench/measure/functions/callgrind.h"
#include "bench/measure/races/race.h"
#include "bench/measure/timing/gauges.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kRunsOnAllTests = 150;  // For each program: every run starts a sandbox.
constexpr double kQuickToCount = 0.1;

class TimedHeat {
 public:
  explicit TimedHeat(const Heat& heat)
      : heat_(heat), plan_(heat.plan), race_(heat.task.size_name, plan_.pace.repetitions) {}

  absl::StatusOr<BatchResults> Run(const Arena& readers_arena) && {
    RETURN_IF_ERROR(BuildReaders(readers_arena));
    std::optional<Progress> progress(std::in_place, heat_.task.name,
                                     heat_.Sizes().size() + plan_.pace.repetitions);
    for (const std::size_t size : heat_.Sizes()) {
      progress->Step(plan_.sizes.empty() ? "checking" : "checking " + SizeText(size));
      if (!heat_.AllAreOut()) RETURN_IF_ERROR(EnterAt(size));
    }
    RETURN_IF_ERROR(EnterOtherShapes());
    Gauges gauges;
    RETURN_IF_ERROR(race_.Run([&](int round) {
      progress->Step("timing, round " + std::to_string(round + 1));
      gauges.Read();
    }));
    progress.reset();

    BatchResults results{.baseline = heat_.racers.front().Name(), .gauges = gauges.Summary()};
    std::vector<Measurement> rows(race_.Rows().begin(), race_.Rows().end());
    if (plan_.count) RETURN_IF_ERROR(AddCounts(rows));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const auto& [racer, pool] = entered_[at];
      if (racer->TheRole() != RaceRole::kReader) {
        results.measurements.push_back(rows[at]);
      } else if (rows[at].failure.empty()) {
        (pool == &*nothing_ ? results.startup : results.reading).push_back(rows[at]);
      }
    }
    return results;
  }

 private:
  std::string SizeText(std::size_t size) const {
    return heat_.task.size_name + " = " + WithCommas(size);
  }

  absl::Status BuildReaders(const Arena& arena) {
    std::set<Language> languages;
    for (const Racer& racer : heat_.racers) languages.insert(racer.TheLanguage());
    for (const Language language : languages) {
      if (const auto entry = ReaderIn(language)) readers_.emplace_back(*entry, arena);
    }
    return ForEachInParallel(readers_.size(),
                             [&](std::size_t at) { return readers_[at].Prepare(); });
  }

  absl::Status Enter(Racer& racer, InputPool& pool) {
    Pace pace = plan_.pace;
    const int affordable = kRunsOnAllTests / static_cast<int>(pool.Tests().size());
    pace.repetitions = std::clamp(affordable, pace.min_repetitions, pace.repetitions);
    RETURN_IF_ERROR(race_.Enter(racer, pool, pace));
    entered_.resize(race_.Rows().size(), {&racer, &pool});
    return absl::OkStatus();
  }

  absl::Status EnterAt(std::size_t size) {
    const std::string& shape = plan_.shapes.front();
    ASSIGN_OR_RETURN(std::vector<Test> tests, heat_.Tests(shape, size, 1));
    if (tests.empty()) return absl::OkStatus();
    if (!nothing_) {
      nothing_.emplace(shape, size, std::vector<Test>(tests.size()));
      for (Racer& reader : readers_) RETURN_IF_ERROR(Enter(reader, *nothing_));
    }
    InputPool& pool = pools_.emplace_back(shape, size, std::move(tests));
    for (Racers* group : {&heat_.racers, &readers_}) {
      for (Racer& racer : *group) {
        if (racer.IsOut()) continue;
        RETURN_IF_ERROR(Enter(racer, pool));
        heat_.SpareIfSlow(racer, size, race_.Rows().back().timing.median);
      }
    }
    return absl::OkStatus();
  }

  // One that is too slow on a shape still meets the next.
  absl::Status EnterOtherShapes() {
    std::vector<Racer*> finishers;
    for (Racer& racer : heat_.racers) {
      if (!racer.IsOut()) finishers.push_back(&racer);
    }
    const std::size_t size = heat_.Sizes().back();
    for (std::size_t at = 1; at < plan_.shapes.size() && !finishers.empty(); ++at) {
      ASSIGN_OR_RETURN(std::vector<Test> tests, heat_.Tests(plan_.shapes[at], size, 1));
      if (tests.empty()) continue;
      InputPool& pool = pools_.emplace_back(plan_.shapes[at], size, std::move(tests));
      for (Racer* racer : finishers) RETURN_IF_ERROR(Enter(*racer, pool));
    }
    return absl::OkStatus();
  }

  static bool IsCountable(const Racer& racer) { return racer.TheLanguage() != Language::kPython; }

  // Of a ladder, only the largest size at which all are quick.
  bool IsCounted(const std::vector<Measurement>& rows, std::size_t size) const {
    if (plan_.slow_seconds == 0) return true;
    std::size_t chosen = rows.front().size;
    for (std::size_t at = 1; at < rows.size(); ++at) {
      if (IsCountable(*entered_[at].first) && rows[at].timing.median > kQuickToCount) break;
      if (at + 1 == rows.size() || rows[at + 1].size > rows[at].size) chosen = rows[at].size;
    }
    return size == chosen;
  }

  absl::Status CountRows(Racer& racer, std::vector<Measurement>& rows) const {
    for (std::size_t at = 0; at < rows.size(); ++at) {
      Measurement& row = rows[at];
      const auto& [owner, pool] = entered_[at];
      if (owner != &racer || pool == &*nothing_ || !row.failure.empty()) continue;
      if (!IsCounted(rows, row.size)) continue;
      const auto counts = row.timing.median > kSlowestCountedSolve
                              ? WrongAnswer("it would take minutes under Valgrind")
                              : racer.Count(*pool);
      if (counts.ok()) {
        row.counts = *counts;
      } else if (absl::IsAborted(counts.status())) {
        Note("note: " + Printable(row.name) + " is not counted" +
             (plan_.sizes.empty() ? "" : " at " + SizeText(row.size)) + ": " +
             WhyNotCounted(counts.status()));
      } else {
        return counts.status();
      }
    }
    return absl::OkStatus();
  }

  absl::Status AddCounts(std::vector<Measurement>& rows) {
    std::vector<Racer*> counted;
    for (Racers* group : {&heat_.racers, &readers_}) {
      for (Racer& racer : *group) {
        if (IsCountable(racer)) {
          counted.push_back(&racer);
        } else if (group != &readers_) {
          Note("note: " + Printable(racer.Name()) +
               " is not counted: Valgrind would count Python itself");
        }
      }
    }
    return ForEachInParallel(counted.size(),
                             [&](std::size_t at) { return CountRows(*counted[at], rows); });
  }

  const Heat& heat_;
  const RacePlan& plan_;
  Racers readers_;
  std::optional<InputPool> nothing_;  // A reader that is given this only starts.
  std::deque<InputPool> pools_;
  Race race_;
  std::vector<std::pair<Racer*, InputPool*>> entered_;  // For each row of the race.
};

}  // namespace

absl::StatusOr<BatchResults> TimeRacers(const Heat& heat) {
  // A reader takes none of the files that join the folder's programs.
  Task bare{.file_stems = heat.task.file_stems, .limits = kComparisonLimits};
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(bare, heat.sandbox, {}));
  return TimedHeat(heat).Run(arena);
}

}  // namespace digitlab
