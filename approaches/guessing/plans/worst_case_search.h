// Game-tree search for the worst case: can these positions be dealt with inside a budget?
//
// Budgets are counted in half queries.
#pragma once

#include <optional>

#include "absl/container/flat_hash_map.h"
#include "approaches/guessing/plans/tangle.h"

namespace digitlab::guessing::plans {

inline constexpr int kQueryPrice = 2;

// What the later passes of `blocks` need for a range. They cannot take a fresh one.
inline int PriceOf(Range range) {
  if (range.IsKnown()) return 0;
  if (!range.IsWide()) return 2;
  return range.Width() < 10 ? 3 : 1000;
}

class WorstCaseSearch {
 public:
  struct Rules {
    // With floor 0 this is the real game, played until one secret is left. Above it, a position may
    // be set aside at its price.
    int floor = 0;
    // Queries that could go past these limits are not tried. That can miss a plan, so "no" is a
    // proof only with the defaults.
    int max_clues = Tangle::kMaxClues - 1;
    int max_clue_size = 2 * Tangle::kMaxSize;
    int max_in_play = Tangle::kMaxSize;
  };

  explicit WorstCaseSearch(Rules rules) : rules_(rules) {}

  bool CanAfford(Tangle tangle, int budget);
  int Cost(const Tangle& tangle);
  // A query after which every reply leaves a tangle that the rest of the budget can afford.
  std::optional<Tangle::Query> FindQuery(const Tangle& tangle, int budget);

 private:
  class QueryBuilder;

  struct Bounds {
    std::int8_t too_little = -1, enough = 127;
    std::int8_t plausible = 127;  // The lowest budget that passed LooksAffordable.
  };

  int TakeOutFinished(Tangle& tangle) const;
  bool LooksAffordable(Tangle tangle, int budget);
  bool CanAffordWithoutClues(const Tangle& tangle, int budget);
  bool CanAffordWithHints(const Tangle& tangle, int budget);
  bool CanSetAside(const Tangle& tangle, int budget);

  Rules rules_;
  absl::flat_hash_map<Tangle::Key, Bounds> known_;
};

}  // namespace digitlab::guessing::plans
