#include "approaches/guessing/plans/worst_case_search.h"

#include <algorithm>
#include <bit>

namespace digitlab::guessing::plans {

// Builds queries from the loudest reply down. What a reply leaves depends only on the positions
// that can be at least that far away, so a hopeless reply rules out every way to place the rest.
class WorstCaseSearch::QueryBuilder {
 public:
  QueryBuilder(WorstCaseSearch& search, const Tangle& tangle, int budget)
      : search_(search), tangle_(tangle), budget_(budget), query_(tangle.Parked()) {}

  std::optional<Tangle::Query> Build() {
    return Place(9, 0) ? std::optional(query_) : std::nullopt;
  }

 private:
  // Decides which of the positions from `at` on are `reply` away at their furthest.
  bool Place(int reply, int at) {
    if (reply == search_.rules_.floor) return placed_ != 0 && Consider(reply) && AllAffordable();
    if (at == tangle_.Size()) return Consider(reply) && Place(reply - 1, 0);
    if (IsPlaced(at)) return Place(reply, at + 1);

    const Range range = tangle_.At(at);
    const bool can_wait = range.Width() / 2 < reply;
    if (can_wait && Place(reply, at + 1)) return true;
    if (can_wait && HasWaitingTwin(at)) return false;
    const int parked = query_[at];
    placed_ ^= 1 << at;
    for (const int digit : {range.high - reply, range.low + reply}) {
      query_[at] = digit;
      if (digit >= 0 && digit <= 9 && Place(reply, at + 1)) return true;
      if (range.low + range.high == 9 && !tangle_.IsSuspect(at)) break;  // Its own mirror image.
    }
    placed_ ^= 1 << at;
    query_[at] = parked;
    return false;
  }

  bool IsPlaced(int at) const { return (placed_ >> at & 1) != 0; }

  bool HasWaitingTwin(int at) const {
    return at > 0 && !IsPlaced(at - 1) && !tangle_.IsSuspect(at) && !tangle_.IsSuspect(at - 1) &&
           tangle_.At(at).low == tangle_.At(at - 1).low &&
           tangle_.At(at).high == tangle_.At(at - 1).high;
  }

  bool Consider(int reply) {
    const Rules& rules = search_.rules_;
    Tangle& left = left_[reply] = tangle_;
    const bool possible = placed_ != 0 && reply > 0 && left.Learn(query_, reply, rules.floor);
    counts_[reply] = possible ? left.Count() : 0;
    if (counts_[reply] == 0) return true;
    if (left.ClueCount() > rules.max_clues) return false;
    for (int index = 0; index < left.ClueCount(); ++index) {
      if (std::popcount(left.ClueAt(index)) > rules.max_clue_size) return false;
    }
    int in_play = 0;
    for (int at = 0; at < left.Size(); ++at) in_play += left.IsSuspect(at) ? 1 : 0;
    return in_play <= rules.max_in_play && search_.LooksAffordable(left, budget_ - kQueryPrice);
  }

  // The reply that leaves the most is the likeliest to fail, so it goes first.
  bool AllAffordable() {
    std::array replies = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    std::ranges::sort(replies, {}, [&](int reply) { return std::pair(-counts_[reply], reply); });
    const auto all = [&](auto test) {
      return std::ranges::all_of(replies, [&](int reply) {
        return counts_[reply] == 0 || (search_.*test)(left_[reply], budget_ - kQueryPrice);
      });
    };
    return all(&WorstCaseSearch::LooksAffordable) && all(&WorstCaseSearch::CanAfford);
  }

  WorstCaseSearch& search_;
  const Tangle& tangle_;
  int budget_;
  Tangle::Query query_;
  int placed_ = 0;
  std::array<Tangle, 10> left_;
  std::array<std::int64_t, 10> counts_{};
};

bool WorstCaseSearch::CanAfford(Tangle tangle, int budget) {
  budget -= TakeOutFinished(tangle);
  if (budget < 0) return false;
  // Above floor 0 the strategy has only its notebook, which can miss that one secret is left.
  if (tangle.Size() == 0 || tangle.Count() <= (rules_.floor == 0 ? 1 : 0)) return true;
  // The judge can give the loudest reply and own up to one position, leaving the others as they
  // were.
  if (tangle.ClueCount() == 0 && budget < kQueryPrice * tangle.Size()) return false;

  const Tangle::Key key = tangle.MakeKey();
  const Bounds bounds = known_[key];
  if (budget <= bounds.too_little) return false;
  if (budget >= bounds.enough) return true;
  const bool affordable = CanAffordWithHints(tangle, budget) &&
                          (CanSetAside(tangle, budget) || FindQuery(tangle, budget).has_value());
  Bounds& stored = known_[key];
  const auto narrow_budget = static_cast<std::int8_t>(budget);
  if (affordable) {
    stored.enough = std::min(stored.enough, narrow_budget);
  } else {
    stored.too_little = std::max(stored.too_little, narrow_budget);
  }
  return affordable;
}

int WorstCaseSearch::Cost(const Tangle& tangle) {
  int budget = 0;
  while (!CanAfford(tangle, budget)) ++budget;
  return budget;
}

std::optional<Tangle::Query> WorstCaseSearch::FindQuery(const Tangle& tangle, int budget) {
  if (budget < kQueryPrice) return std::nullopt;
  return QueryBuilder(*this, tangle, budget).Build();
}

// Returns their price.
int WorstCaseSearch::TakeOutFinished(Tangle& tangle) const {
  int price = 0;
  for (int at = tangle.Size() - 1; at >= 0; --at) {
    const Range range = tangle.At(at);
    if (range.IsKnown() || (rules_.floor > 0 && !range.IsWide() && !tangle.IsSuspect(at))) {
      price += PriceOf(range);
      tangle.Remove(at);
    }
  }
  return price;
}

// A quick test that every affordable tangle passes.
bool WorstCaseSearch::LooksAffordable(Tangle tangle, int budget) {
  budget -= TakeOutFinished(tangle);
  if (budget < 0 || tangle.ClueCount() == 0) return CanAfford(tangle, budget);
  const Tangle::Key key = tangle.MakeKey();
  const Bounds bounds = known_[key];
  if (budget <= bounds.too_little) return false;
  if (budget >= std::min(bounds.enough, bounds.plausible)) return true;
  const bool plausible = CanAffordWithoutClues(tangle, budget);
  (plausible ? known_[key].plausible : known_[key].too_little) = static_cast<std::int8_t>(budget);
  return plausible;
}

// Being told more never hurts. Here the judge says who is behind every clue.
bool WorstCaseSearch::CanAffordWithoutClues(const Tangle& tangle, int budget) {
  if (tangle.ClueCount() == 0) return CanAfford(tangle, budget);
  for (unsigned ends = tangle.ClueAt(0); ends != 0; ends &= ends - 1) {
    Tangle told = tangle;
    if (told.Assume(std::countr_zero(ends)) && !CanAffordWithoutClues(told, budget)) return false;
  }
  return true;
}

// Here the judge owns up to one suspect.
bool WorstCaseSearch::CanAffordWithHints(const Tangle& tangle, int budget) {
  for (unsigned ends = tangle.Suspects(); ends != 0; ends &= ends - 1) {
    Tangle told = tangle;
    if (told.Assume(std::countr_zero(ends)) && !CanAfford(told, budget)) return false;
  }
  return true;
}

bool WorstCaseSearch::CanSetAside(const Tangle& tangle, int budget) {
  for (int at = 0; rules_.floor > 0 && at < tangle.Size(); ++at) {
    Tangle rest = tangle;
    rest.Remove(at);
    if (CanAfford(rest, budget - PriceOf(tangle.At(at)))) return true;
  }
  return false;
}

}  // namespace digitlab::guessing::plans
