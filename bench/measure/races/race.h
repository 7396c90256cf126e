// Contenders against each other: all checked first, then all timed in turns.
#pragma once

#include <deque>

#include "bench/measure/contenders/contender.h"

namespace digitlab {

struct WarmedUp {
  std::size_t inputs = 0;  // It was right on so many, and is timed on those alone.
  double rough_seconds = 0;
  std::size_t peak_bytes = 0;
};

// Checks inputs for about this long, which also warms the contender up.
absl::StatusOr<WarmedUp> CheckInputs(Contender& contender, InputPool& pool, double seconds);

class Race {
 public:
  // It is cancelled as soon as `give_way` is true.
  Race(std::string size_name, int rounds, std::function<bool()> give_way = nullptr);

  // Checks the contender, and gives it a row and a place in the timetable. A wrong one gets a
  // failure and no place; one that the memory cannot hold gets only a note on stderr. Fails only if
  // the machine does. The contender and the pool must outlive the race.
  absl::Status Enter(Contender& contender, InputPool& pool, const Pace& pace);

  Timetable& Turns() { return timetable_; }

  // Runs every round. Fails only if the machine does: a contender that goes wrong gets a failure.
  absl::Status Run(const std::function<void(int round)>& starting = nullptr);

  // For a race in which nobody may be wrong.
  absl::Status FirstFailure() const;

  // Until the first round, a row's median is the rough time that its check took.
  const std::deque<Measurement>& Rows() const { return rows_; }

 private:
  void Fail(Measurement& row, const absl::Status& status);
  const absl::Status& MayGoOn();

  std::string size_name_;
  std::function<bool()> give_way_;
  std::deque<Measurement> rows_;
  Timetable timetable_;
  absl::Status machine_;
};

}  // namespace digitlab
