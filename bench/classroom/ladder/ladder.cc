#include "bench/classroom/ladder/ladder.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "plots/growth.h"

namespace digitlab::classroom {
namespace {

// As ratios. Two people's code for one method differs by far more than a clock's noise, while the
// same strategy asks the same queries.
struct Closeness {
  double within_group = 0;
  double to_ours = 0;
  double noise = 0;
};

Closeness ClosenessIn(CurveScope scope) {
  return scope == CurveScope::kQueries ? Closeness{1.05, 1.03, 1.01} : Closeness{2, 1.6, 1.3};
}

// Curves that only cross at their ends do not tie, so they are also compared at a smaller size,
// where they may be this much further apart.
constexpr double kSlackBeforeTheEnd = 2;
constexpr std::size_t kBeforeTheEnd = 4;

using Group = std::vector<const Attempt*>;

double ValueOf(const Attempt* attempt, std::size_t size) {
  return ValueAt(attempt->timing->curve, size);
}

// Cuts at the widest gap until every part's ends tie, so that neighbours stay together.
void Split(Group group, std::size_t size, const std::function<bool(double, double)>& tie,
           std::vector<Group>& parts) {
  const auto value = [size](const Attempt* each) { return ValueOf(each, size); };
  std::ranges::stable_sort(group, {}, value);
  if (tie(value(group.front()), value(group.back()))) {
    parts.push_back(group);
    return;
  }
  auto cut = group.begin() + 1;
  for (auto at = cut; at != group.end(); ++at) {
    if (value(*at) * value(*(cut - 1)) > value(*cut) * value(*(at - 1))) cut = at;
  }
  Split({group.begin(), cut}, size, tie, parts);
  Split({cut, group.end()}, size, tie, parts);
}

double Ratio(double one, double other) { return std::max(one / other, other / one); }

// Whether two values are each level with a different rung of ours.
bool OnTwoRungs(double low, double high, const Curves& ours, std::size_t size, Closeness close) {
  const auto rung_of = [&](double value) {
    std::optional<double> nearest;
    for (const auto& [name, curve] : ours) {
      const double rung = ValueAt(curve, size);
      const double least = nearest ? Ratio(*nearest, value) : close.to_ours;
      if (curve.back().size >= size && Ratio(rung, value) <= least) nearest = rung;
    }
    return nearest;
  };
  const std::optional<double> lower = rung_of(low);
  const std::optional<double> higher = rung_of(high);
  return high > close.noise * low && lower && higher && *higher > close.noise * *lower;
}

std::size_t ReachOf(const Curve& curve, std::size_t top_size) {
  return std::min(curve.back().size, top_size);
}

std::vector<Rung> GroupsOf(const std::vector<Attempt>& attempts, const Curves& ours,
                           Closeness close, std::size_t top_size) {
  std::map<std::size_t, Group> by_reach;
  for (const Attempt& attempt : attempts)
    by_reach[ReachOf(attempt.timing->curve, top_size)].push_back(&attempt);
  std::vector<Rung> rungs;
  for (const auto& [reach, all] : by_reach) {
    const auto near = [&](double low, double high) {
      return high <= low * close.within_group * kSlackBeforeTheEnd;
    };
    const auto tie = [&, size = reach](double low, double high) {
      return high <= low * close.within_group && !OnTwoRungs(low, high, ours, size, close);
    };
    std::vector<Group> alike;
    Split(all, reach / kBeforeTheEnd, near, alike);
    std::vector<Group> groups;
    for (const Group& each : alike) Split(each, reach, tie, groups);
    for (const Group& group : groups) {
      Rung& rung = rungs.emplace_back(Rung{.curve = group[group.size() / 2]->timing->curve});
      for (const Attempt* attempt : group) rung.attempts.push_back(attempt->id);
    }
  }
  return rungs;
}

double RatioAt(const Curve& one, const Curve& other, std::size_t size) {
  return Ratio(ValueAt(one, size), ValueAt(other, size));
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
  std::vector<Rung> rungs = GroupsOf(attempts, ours, close, top_size);
  for (const auto& [name, curve] : ours) {
    Rung* level = LevelWith(curve, rungs, close.to_ours, top_size);
    (level != nullptr ? *level : rungs.emplace_back(Rung{.curve = curve})).ours.push_back(name);
  }
  std::ranges::stable_sort(rungs, {}, [&](const Rung& rung) {
    const std::size_t reach = ReachOf(rung.curve, top_size);
    return std::pair(top_size - reach, ValueAt(rung.curve, reach));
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
