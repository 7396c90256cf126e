// Measures the students' curves, and ours, while nothing else is going on.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "bench/classroom/ladder/heats.h"
#include "bench/classroom/ladder/track.h"

namespace digitlab::classroom {

class Timekeeper {
 public:
  Timekeeper(Store& store, const Problems& problems, const Sandbox& sandbox,
             std::function<bool()> busy);

  // Until Interrupted().
  void Run();

  // Why the last timing failed, such as a full disk; empty if it did not.
  std::string Trouble() const;

  // Whether this machine has Valgrind.
  bool CanCount() const { return can_count_; }

 private:
  // Each takes the problem's attempts that earn a curve, and says whether it found work to do.
  using Job = absl::StatusOr<bool> (Timekeeper::*)(const ServedProblem&,
                                                   const std::vector<Attempt>&);
  absl::StatusOr<bool> TimeNew(const ServedProblem& problem, const std::vector<Attempt>& attempts);
  absl::StatusOr<bool> CountSome(const ServedProblem& problem,
                                 const std::vector<Attempt>& attempts);
  absl::StatusOr<bool> TimeTogether(const ServedProblem& problem,
                                    const std::vector<Attempt>& attempts);

  absl::StatusOr<bool> MeasureNext();
  absl::StatusOr<bool> Do(Job job, const ServedProblem& problem);
  absl::StatusOr<Track*> TrackFor(const ServedProblem& problem, CurveScope scope);
  absl::StatusOr<std::vector<Runner>> RunnersOf(const Heat& heat) const;
  absl::Status Time(const ServedProblem& problem, const Heat& heat, bool with_ours);

  Store& store_;
  const Problems& problems_;
  const Sandbox& sandbox_;
  std::function<bool()> busy_;
  bool can_count_;

  const ServedProblem* on_track_ = nullptr;
  std::map<CurveScope, std::unique_ptr<Track>> tracks_;  // Of that problem.
  using Plot = std::pair<std::string, CurveScope>;
  std::set<Plot> ours_measured_;     // Since the start: the stored ones may be another machine's.
  std::map<Plot, int> joint_heats_;  // Since anything new was timed.

  mutable std::mutex mutex_;
  std::string trouble_;
};

}  // namespace digitlab::classroom
