#include "bench/classroom/ladder/heats.h"

#include <algorithm>
#include <set>

#include "bench/classroom/ladder/track.h"
#include "common/os/parallel.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kNewInOneHeat = 4;
constexpr double kQuickUnderValgrind = 0.05;  // It takes some fifty times as long there.

// 0 if it is quick at none.
std::size_t SizeToCount(const Curve& curve) {
  std::size_t size = 0;
  for (const CurvePoint& point : curve) {
    if (point.value <= kQuickUnderValgrind) size = point.size;
  }
  return size;
}

bool LacksCounts(const Curve& curve, std::size_t size) {
  const CurvePoint* point = PointAt(curve, size);
  return point != nullptr && !point->counts && size <= SizeToCount(curve);
}

}  // namespace

bool EarnsCurve(const ServedProblem& problem, const Attempt& attempt) {
  if (problem.max_size == 0 || !attempt.mark) return false;
  const Mark& mark = *attempt.mark;
  if (problem.interactive) return mark.score > 0;
  if (mark.largest_size >= problem.max_size) return true;
  const std::vector<std::size_t> sizes = SizesToTime(problem);
  const bool right_so_far = mark.verdict == Verdict::kAC || mark.verdict == Verdict::kTLE;
  return right_so_far && sizes.size() > 1 && mark.largest_size >= sizes[1];
}

bool AwaitsCurve(const ServedProblem& problem, const Attempt& attempt) {
  return EarnsCurve(problem, attempt) && !attempt.Measured();
}

bool AwaitsCounts(const Curve& curve) { return LacksCounts(curve, SizeToCount(curve)); }

Heat NextToTime(const std::vector<Attempt>& attempts) {
  Heat heat;
  for (const Attempt& attempt : attempts) {
    if (attempt.Measured() || heat.attempts.size() == kNewInOneHeat) continue;
    if (heat.attempts.empty()) heat.scope = attempt.timing->scope;
    if (heat.scope == attempt.timing->scope) heat.attempts.push_back(attempt);
  }
  return heat;
}

Heat NextToCount(const std::vector<Attempt>& attempts, const Curves& ours, CurveScope scope) {
  std::vector<Attempt> timed = attempts;
  std::erase_if(
      timed, [&](const Attempt& each) { return !each.HasCurve() || each.timing->scope != scope; });
  std::set<std::size_t> sizes;
  for (const Attempt& attempt : timed) sizes.insert(SizeToCount(attempt.timing->curve));
  for (const auto& [name, curve] : ours) {
    if (!timed.empty()) sizes.insert(SizeToCount(curve));
  }
  const auto cores = static_cast<std::size_t>(Threads());
  for (const bool own_size_only : {true, false}) {
    for (const std::size_t size : sizes) {
      Heat heat{.scope = scope, .size = size};
      for (const auto& [name, curve] : ours) {
        if (LacksCounts(curve, size) && heat.ours.size() < cores) heat.ours.push_back(name);
      }
      for (const Attempt& attempt : timed) {
        const Curve& curve = attempt.timing->curve;
        if (!LacksCounts(curve, size) || (own_size_only && size != SizeToCount(curve))) continue;
        if (heat.ours.size() + heat.attempts.size() < cores) heat.attempts.push_back(attempt);
      }
      if (!heat.ours.empty() || !heat.attempts.empty()) return heat;
    }
  }
  return {};
}

}  // namespace digitlab::classroom
