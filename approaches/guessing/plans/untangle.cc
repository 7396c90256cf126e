#include "approaches/guessing/plans/untangle.h"

#include <bit>
#include <cmath>

namespace digitlab::guessing::plans {

int FindHelper(const Tangle& tangle) {
  for (int at = 0; at < tangle.Size(); ++at) {
    if (tangle.At(at).IsHelper() && !tangle.IsSuspect(at)) return at;
  }
  return -1;
}

Tangle WithoutHelper(Tangle tangle) {
  if (const int helper = FindHelper(tangle); helper >= 0) tangle.Remove(helper);
  return tangle;
}

Tangle Untangle(Tangle& tangle, int pass) {
  const int helper = pass > 8 ? FindHelper(tangle) : -1;
  Tangle::Ends linked = 0;
  for (int at = 0; at < tangle.Size(); ++at) {
    if (tangle.At(at).IsWide()) linked |= Tangle::BothEnds(at);
  }
  for (int hops = 0; hops < tangle.ClueCount(); ++hops) {
    for (int index = 0; index < tangle.ClueCount(); ++index) {
      const Tangle::Ends clue = tangle.ClueAt(index);
      if ((clue & linked) == 0) continue;
      linked = static_cast<Tangle::Ends>(linked | clue | std::rotl(clue, Tangle::kMaxSize));
    }
  }
  const Tangle::Ends suspects = tangle.Suspects();
  Tangle waiting = (suspects & ~linked) != 0 ? tangle : Tangle();
  for (int at = tangle.Size() - 1; at >= 0; --at) {
    const Tangle::Ends ends = Tangle::BothEnds(at);
    if ((suspects & linked & ends) == 0 && at != helper) tangle.Remove(at);
    if ((suspects & ~linked & ends) == 0 && waiting.Size() > 0) waiting.Remove(at);
  }
  return waiting;
}

double GuessExcess(const Tangle& situation) {
  constexpr double kQueriesPerBit = 0.28;
  double in_ranges = 1;
  for (int at = 0; at < situation.Size(); ++at) in_ranges *= situation.At(at).Width();
  return kQueriesPerBit * std::log2(static_cast<double>(situation.Count()) / in_ranges);
}

}  // namespace digitlab::guessing::plans
