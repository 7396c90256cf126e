#include "bench/measure/timing/race.h"

#include <new>

#include "common/os/memory.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {

Race::Race(const Problem& problem, int rounds) : problem_(&problem), timetable_(rounds) {
  KeepFreedMemory();
}

void Race::Fail(Measurement& row, const absl::Status& status) {
  row.timing = {};
  row.failure = Message(status);
  if (!absl::IsAborted(status)) machine_.Update(status);
}

absl::Status Race::Enter(Case entered, const Pace& pace) {
  absl::Status checked;
  try {
    checked = CheckCase(entered, pace.checking_seconds);
  } catch (const std::bad_alloc&) {
    Note("note: " + entered.row.name + " is left out at " + problem_->size_name + " = " +
         WithCommas(entered.row.size) + ": there is not enough memory for it");
    return machine_;
  }
  Measurement& row = rows_.emplace_back(entered.row);
  if (!checked.ok()) {
    Fail(row, checked);
    return machine_;
  }
  if (entered.time) {
    entered.job.run_elsewhere = [this, &row, time = entered.time](std::size_t input,
                                                                  std::int64_t times) {
      const absl::StatusOr<double> seconds = machine_.ok() ? time(input, times) : machine_;
      if (!seconds.ok()) Fail(row, seconds.status());
      return seconds.ok() ? std::optional(*seconds) : std::nullopt;
    };
  }
  timetable_.Add(std::move(entered.job), pace, row.timing);
  return machine_;
}

void Race::Enter(const std::vector<const Approach*>& approaches, Scope scope, InputPool& pool,
                 const Pace& pace) {
  for (const Approach* approach : approaches) {
    if (scope == Scope::kSolve && IsTextToText(*approach)) continue;
    // Only a case in another process can meet a failure of the machine.
    Enter(ApproachCase(*problem_, *approach, scope, pool), pace).IgnoreError();
  }
}

absl::Status Race::Run(const std::function<void(int round)>& starting) {
  timetable_.RunAllRounds(starting);
  return machine_;
}

}  // namespace digitlab
