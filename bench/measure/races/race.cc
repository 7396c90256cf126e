#include "bench/measure/races/race.h"

#include <algorithm>
#include <limits>
#include <new>
#include <utility>

#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<WarmedUp> CheckInputs(Contender& contender, InputPool& pool, double seconds) {
  WarmedUp warm{.rough_seconds = std::numeric_limits<double>::infinity()};
  do {
    ASSIGN_OR_RETURN(const Checked run, contender.Check(pool, warm.inputs));
    warm.rough_seconds = std::min(warm.rough_seconds, run.seconds);
    if (warm.inputs == 0) warm.peak_bytes = run.peak_bytes;
    if (warm.inputs > 0) seconds -= run.seconds;  // The first run is cold, and a poor guide.
  } while (++warm.inputs < pool.Count() && seconds > 0);
  return warm;
}

Race::Race(std::string size_name, int rounds, std::function<bool()> give_way)
    : size_name_(std::move(size_name)), give_way_(std::move(give_way)), timetable_(rounds) {}

const absl::Status& Race::MayGoOn() {
  if (give_way_ && give_way_()) machine_.Update(absl::CancelledError());
  return machine_;
}

void Race::Fail(Measurement& row, const absl::Status& status) {
  row.timing = {};
  row.failure = Message(status);
  if (!absl::IsAborted(status)) machine_.Update(status);
}

absl::Status Race::Enter(Contender& contender, InputPool& pool, const Pace& pace) {
  RETURN_IF_ERROR(MayGoOn());
  absl::StatusOr<WarmedUp> warm;
  try {
    warm = CheckInputs(contender, pool, pace.checking_seconds);
  } catch (const std::bad_alloc&) {
    Note("note: " + contender.Name() + " is left out at " + size_name_ + " = " +
         WithCommas(pool.Size()) + ": there is not enough memory for it");
    return machine_;
  }
  Measurement& row = rows_.emplace_back(Measurement{.name = contender.Name(),
                                                    .scope = contender.TimedScope(),
                                                    .shape = pool.ShapeName(),
                                                    .size = pool.Size(),
                                                    .recipe = contender.Billed().recipe,
                                                    .threads = contender.ThreadCount()});
  if (!warm.ok()) {
    Fail(row, warm.status());
    return machine_;
  }
  row.peak_bytes = warm->peak_bytes;
  row.timing.median = warm->rough_seconds;
  const auto time = [this, &row, &contender, &pool](const Calls& calls) {
    const absl::StatusOr<double> seconds = MayGoOn().ok() ? contender.Time(pool, calls) : machine_;
    if (!seconds.ok()) Fail(row, seconds.status());
    return seconds.ok() ? std::optional(*seconds) : std::nullopt;
  };
  timetable_.Add({time, warm->inputs, warm->rough_seconds}, pace, row.timing);
  return machine_;
}

absl::Status Race::FirstFailure() const {
  for (const Measurement& row : rows_) {
    if (!row.failure.empty()) return WrongAnswer(row.name + " is wrong: " + row.failure);
  }
  return absl::OkStatus();
}

absl::Status Race::Run(const std::function<void(int round)>& starting) {
  timetable_.RunAllRounds(starting);
  return machine_;
}

}  // namespace digitlab
