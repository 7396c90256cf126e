// Measures the students' curves with `digitlab compare`, while nothing else is going on.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "bench/classroom/store/store.h"
#include "bench/classroom/work/problems.h"

namespace digitlab::classroom {

// Whether a best attempt is still to get its curve.
bool AwaitsCurve(const ServedProblem& problem, const Attempt& attempt);

struct Heat {
  CurveScope scope = CurveScope::kProcess;
  std::vector<Attempt> attempts;  // None if there is nothing to measure.
  bool whole_class = false;
};

// Of best attempts that each have a `timing`, if only for its scope. New ones go two at a time, so
// that a curve comes soon and little is lost by giving way. Then all of a scope go again together:
// only times that were taken in turns are fair to rank.
Heat NextHeat(const std::vector<Attempt>& attempts);

using Timings = std::map<std::string, AttemptTiming>;  // By the names that `compare` was given.

class Timekeeper {
 public:
  Timekeeper(Store& store, const Problems& problems, std::function<bool()> busy)
      : store_(store), problems_(problems), busy_(std::move(busy)) {}

  // Until Interrupted().
  void Run();

  // Why the last timing failed, such as a full disk; empty if it did not.
  std::string Trouble() const;

 private:
  absl::StatusOr<bool> MeasureNext();
  absl::StatusOr<bool> MeasureSome(const ServedProblem& problem);
  absl::StatusOr<Timings> Compare(const ServedProblem& problem, const Heat& heat, bool with_ours);
  absl::Status Record(const ServedProblem& problem, const Heat& heat, bool with_ours,
                      Timings timings);

  Store& store_;
  const Problems& problems_;
  std::function<bool()> busy_;
  mutable std::mutex mutex_;
  std::string trouble_;
};

}  // namespace digitlab::classroom
