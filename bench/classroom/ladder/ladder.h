// The class in groups whose programs tie, each set beside the approaches of ours that it matches.
#pragma once

#include <string>
#include <vector>

#include "bench/classroom/store/attempt.h"

namespace digitlab::classroom {

// It holds students, or approaches of ours, or both.
struct Rung {
  std::vector<Id> attempts;  // The best first.
  std::vector<std::string> ours;
  Curve curve;  // Of the attempt in the middle; with none, ours.
};

// The best rung first, by how far it gets towards `top_size`, and then by its value there. The
// attempts all have curves of one scope.
std::vector<Rung> MakeLadder(const std::vector<Attempt>& attempts, const Curves& ours,
                             CurveScope scope, std::size_t top_size);

// Too far ahead to be level, where the other ends.
bool IsClearlyAhead(const Curve& one, const Curve& other, CurveScope scope);

// Such as "N²". It is empty if the curve is too short to tell, or is mostly a fixed cost.
std::string GrowthOf(const Curve& curve, CurveScope scope, const std::string& size_name);

}  // namespace digitlab::classroom
