#include "bench/classroom/ladder/ladder.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "plots/growth.h"

namespace digitlab::classroom {
namespace {

// As ratios. Two people's code for one method differs by far more than a clock's noise, while the
// same strategy asks the same queries.
struct Closeness {
  double within_group = 0;
  double to_ours = 0;
};

Closeness ClosenessIn(CurveScope scope) {
  return scope == CurveScope::kQueries ? Closeness{1.05, 1.03} : Closeness{2, 1.6};
}

// Curves that only cross at their ends do not tie, so they are also compared at a smaller size,
// where they may be this much further apart.
constexpr double kSlackBeforeTheEnd = 2;
constexpr std::size_t kBeforeTheEnd = 4;

using Group = std::vector<const Attempt*>;

double ValueOf(const Attempt* attempt, std::size_t size) {
  return ValueAt(attempt->timing->curve, size);
}

// Cuts at the widest gap until no part spans more than `widest`, so that neighbours stay together.
void Split(Group group, std::size_t size, double widest, std::vector<Group>& parts) {
  const auto value = [size](const Attempt* each) { return ValueOf(each, size); };
  std::ranges::stable_sort(group, {}, value);
  if (value(group.back()) <= widest * value(group.front())) return parts.push_back(group);
  auto cut = group.begin() + 1;
  for (auto at = cut; at != group.end(); ++at) {
    if (value(*at) * value(*(cut - 1)) > value(*cut) * value(*(at - 1))) cut = at;
  }
  Split({group.begin(), cut}, size, widest, parts);
  Split({cut, group.end()}, size, widest, parts);
}

std::size_t ReachOf(const Curve& curve, std::size_t top_size) {
  return std::min(curve.back().size, top_size);
}

std::vector<Rung> GroupsOf(const std::vector<Attempt>& attempts, double widest,
                           std::size_t top_size) {
  std::map<std::size_t, Group> by_reach;
  for (const Attempt& attempt : attempts)
    by_reach[ReachOf(attempt.timing->curve, top_size)].push_back(&attempt);
  std::vector<Rung> rungs;
  for (const auto& [reach, all] : by_reach) {
    std::vector<Group> alike;
    Split(all, reach / kBeforeTheEnd, widest * kSlackBeforeTheEnd, alike);
    std::vector<Group> groups;
    for (const Group& each : alike) Split(each, reach, widest, groups);
    for (const Group& group : groups) {
      Rung& rung = rungs.emplace_back(Rung{.curve = group[group.size() / 2]->timing->curve});
      for (const Attempt* attempt : group) rung.attempts.push_back(attempt->id);
    }
  }
  return rungs;
}

double RatioAt(const Curve& one, const Curve& other, std::size_t size) {
  return std::exp(std::abs(std::log(ValueAt(one, size) / ValueAt(other, size))));
}

// The nearest group that is level with this curve of ours, or null.
Rung* LevelWith(const Curve& ours, std::vector<Rung>& rungs, double widest, std::size_t top_size) {
  Rung* nearest = nullptr;
  double least = widest;
  for (Rung& rung : rungs) {
    const auto [reach, further] =
        std::minmax({ReachOf(rung.curve, top_size), ReachOf(ours, top_size)});
    // One that stops short is not level with one that gets to the end.
    if (rung.attempts.empty() || (reach < further && further == top_size)) continue;
    const double ratio = RatioAt(rung.curve, ours, reach);
    if (ratio > least) continue;
    if (RatioAt(rung.curve, ours, reach / kBeforeTheEnd) > widest * kSlackBeforeTheEnd) continue;
    nearest = &rung;
    least = ratio;
  }
  return nearest;
}

}  // namespace

std::vector<Rung> MakeLadder(const std::vector<Attempt>& attempts, const Curves& ours,
                             CurveScope scope, std::size_t top_size) {
  const Closeness close = ClosenessIn(scope);
  std::vector<Rung> rungs = GroupsOf(attempts, close.within_group, top_size);
  for (const auto& [name, curve] : ours) {
    Rung* level = LevelWith(curve, rungs, close.to_ours, top_size);
    (level != nullptr ? *level : rungs.emplace_back(Rung{.curve = curve})).ours.push_back(name);
  }
  std::size_t shortest = top_size;
  for (const Rung& rung : rungs) shortest = ReachOf(rung.curve, shortest);
  std::ranges::stable_sort(rungs, {}, [&](const Rung& rung) {
    const bool stops_short = rung.curve.back().size < top_size;
    return std::pair(stops_short, ValueAt(rung.curve, stops_short ? shortest : top_size));
  });
  return rungs;
}

bool IsClearlyAhead(const Curve& one, const Curve& other, CurveScope scope) {
  return ValueAt(one, other.back().size) * ClosenessIn(scope).to_ours < other.back().value;
}

std::string GrowthOf(const Curve& curve, CurveScope scope, const std::string& size_name) {
  std::vector<SizedAmount> points;
  for (const CurvePoint& point : curve)
    points.push_back({static_cast<double>(point.size), point.value});
  return RoughLaw(points, size_name, scope == CurveScope::kQueries);
}

}  // namespace digitlab::classroom
