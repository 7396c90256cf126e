// Batch approaches against each other on pools of inputs: all checked first, then all timed in
// turns.
#pragma once

#include <deque>
#include <vector>

#include "bench/measure/timing/input_pool.h"
#include "bench/measure/timing/timer.h"
#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

inline bool IsTextToText(const Approach& approach) {
  return approach.code.plain.solve_text != nullptr;
}

class Race {
 public:
  Race(const Problem& problem, int rounds);

  // Checks each approach on a pool that outlives the race, and gives it a row and a place in the
  // timetable. The scope is kSolve, which leaves text-to-text approaches out, or kText. A wrong
  // approach gets a failure and no place; one that the memory cannot hold gets only a note on
  // stderr.
  void Enter(const std::vector<const Approach*>& approaches, Scope scope, InputPool& pool,
             const Pace& pace);

  Timetable& Turns() { return timetable_; }

  // Until the first round, a row's median is the rough time that its check took.
  const std::deque<Measurement>& Rows() const { return rows_; }

 private:
  const Problem* problem_;
  std::deque<Measurement> rows_;
  Timetable timetable_;
};

}  // namespace digitlab
