// blocks: probe several positions with one query, following a plan that a search has found.
//
// A narrow position (within 0..6 or 3..9) is read with 1 query. Two wide ones that have each lost
// their 0 or their 9 are finished with 3, so 1.5 each. At those prices, the plan deals with five
// fresh positions for 8 queries in all, whatever the replies. A test walks every branch of it.
// Cost: at most 1.6K + 2 queries, and at most 159 at K = 99.

#include <algorithm>
#include <string>
#include <vector>

#include "approaches/guessing/blocks_plan.h"
#include "approaches/guessing/notebook.h"
#include "approaches/guessing/plan.h"
#include "common/ask.h"
#include "common/trace.h"

namespace {

constexpr int kBlockSize = 5;
constexpr int kMostMoves = 8;  // Only replies that contradict each other could lead to more.

// Pass 1. Makes the plan's moves until it has none for the situation.
void PlayBlock(Notebook& notebook, std::vector<int> block, int floor, const Ask& ask) {
  static const std::vector<Plan> plans = {ReadPlan(kBlockPlanAtFloor4),
                                          ReadPlan(kBlockPlanAtFloor5)};
  const Plan& plan = plans[floor - 4];
  for (int moves = 0; moves < kMostMoves; ++moves) {
    const Situation situation = Describe(notebook, block);
    const auto row = plan.find(situation.text);
    if (row == plan.end()) return;
    std::string query = notebook.Parked();
    block.clear();
    for (std::size_t i = 0; i < situation.seats.size(); ++i) {
      const Seat& seat = situation.seats[i];
      const char move = row->second[i];
      if (move != '-') block.push_back(seat.position);
      if (move != '-' && move != '.') query[seat.position] = seat.Digit(move);
    }
    TRACE("say", "Floor {}: the plan says [", floor, row->first, ":", row->second, "].");
    notebook.Learn(query, ask(query), floor);
    const auto is_done = [&](int position) { return !notebook.IsInPlay(position); };
    block.erase(std::remove_if(block.begin(), block.end(), is_done), block.end());
  }
}

// The digit `steps` in from the end of 0..9 that faces away from what the range has lost.
char FromTheEnd(const Range& range, int steps) {
  return static_cast<char>(range.high < 9 ? '0' + steps : '9' - steps);
}

// Pass 2. Takes `first` out of the wide positions, and `second` too unless `first` became known.
void PlayPair(Notebook& notebook, int first, int second, const Ask& ask) {
  std::string query = notebook.Parked();
  query[first] = FromTheEnd(notebook.ranges[first], 0);
  query[second] = FromTheEnd(notebook.ranges[second], 2);
  TRACE("say", "Pass 2, floor 4: probe the wide positions {} and {}.", first + 1, second + 1);
  notebook.Learn(query, ask(query), 4);
  if (notebook.ranges[first].IsKnown() || !notebook.ranges[second].IsWide()) return;

  query = notebook.Parked();
  query[second] = FromTheEnd(notebook.ranges[second], 0);
  TRACE("say", "One of the two caused that reply. Was it position {}?", second + 1);
  notebook.Learn(query, ask(query), 4);
}

// Pass 3, and a wide position that has no partner.
void Probe(Notebook& notebook, int position, int floor, const Ask& ask) {
  std::string query = notebook.Parked();
  query[position] = notebook.ranges[position].FarDigit();
  TRACE("say", "The floor is {}. Measure position {} alone.", floor, position + 1);
  notebook.Learn(query, ask(query), floor);
}

}  // namespace

void play(int k, const Ask& ask) {
  Notebook notebook(k);
  for (int start = 0; start < k; start += kBlockSize) {
    std::vector<int> block;
    for (int position = start; position < std::min(k, start + kBlockSize); ++position) {
      block.push_back(position);
    }
    // A short block is the last: no fresh position is parked outside it, so the floor is lower.
    PlayBlock(notebook, block, block.size() == kBlockSize ? 5 : 4, ask);
  }

  int waiting = -1;
  const auto is_wide = [&](int position) {
    return position >= 0 && notebook.ranges[position].IsWide();
  };
  for (int position = 0; position < k; ++position) {
    if (is_wide(waiting) && is_wide(position)) PlayPair(notebook, waiting, position, ask);
    if (is_wide(position)) waiting = position;
  }
  if (is_wide(waiting)) Probe(notebook, waiting, 4, ask);

  for (int position = 0; position < k; ++position) {
    if (!notebook.ranges[position].IsKnown()) Probe(notebook, position, 3, ask);
  }
  TRACE("say", "Every digit is known.");
  ask(notebook.Parked());
}
