// Cases against each other: all checked first, then all timed in turns.
#pragma once

#include <deque>
#include <vector>

#include "bench/measure/timing/cases.h"

namespace digitlab {

class Race {
 public:
  Race(const Problem& problem, int rounds);

  // Checks the case, and gives it a row and a place in the timetable. A wrong one gets a failure
  // and no place; one that the memory cannot hold gets only a note on stderr.
  absl::Status Enter(Case entered, const Pace& pace);

  // Each approach's case. The scope is kSolve, which leaves text-to-text approaches out, or kText.
  void Enter(const std::vector<const Approach*>& approaches, Scope scope, InputPool& pool,
             const Pace& pace);

  Timetable& Turns() { return timetable_; }

  // Runs every round. Fails only if the machine does: a case that goes wrong gets a failure.
  absl::Status Run(const std::function<void(int round)>& starting = nullptr);

  // Until the first round, a row's median is the rough time that its check took.
  const std::deque<Measurement>& Rows() const { return rows_; }

 private:
  void Fail(Measurement& row, const absl::Status& status);

  const Problem* problem_;
  std::deque<Measurement> rows_;
  Timetable timetable_;
  absl::Status machine_;
};

}  // namespace digitlab
