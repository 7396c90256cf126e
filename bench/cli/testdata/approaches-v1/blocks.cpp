// blocks: probe several positions with one query, following a plan that a search has found.
//
// Each pass shrinks the ranges, and so lowers the floor for the next:
//   1. Fresh positions (0..9) are played five at a time, by the plan, until each has lost an end.
//   2. Those that are still wide (such as 0..8) are played in pairs, until they are narrow.
//   3. Narrow ones (within 0..6 or 3..9) are read with one query each.
// Whatever the replies, five positions cost at most 8 queries over the three passes. The secret
// 72514 spends 5 in pass 1, which leaves 7, 2, 3..9, 0..6 and 0..6, and then 3 in pass 3.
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
constexpr int kNobody = -1;

const Plan& PlanAt(int floor) {
  static const Plan at_floor_4 = ReadPlan(kBlockPlanAtFloor4);
  static const Plan at_floor_5 = ReadPlan(kBlockPlanAtFloor5);
  return floor == 4 ? at_floor_4 : at_floor_5;
}

// A move such as "1.-9" has a character for each seat. Only a digit changes the parked query.
std::string QueryFor(const std::string& move, const std::vector<Seat>& seats,
                     const Notebook& notebook) {
  std::string query = notebook.Parked();
  for (std::size_t i = 0; i < seats.size(); ++i) {
    if (move[i] != '.' && move[i] != '-') query[seats[i].position] = seats[i].Digit(move[i]);
  }
  return query;
}

// A position leaves its block when a move sets it aside, or when it is neither wide nor a suspect.
std::vector<int> StillInBlock(const std::string& move, const std::vector<Seat>& seats,
                              const Notebook& notebook) {
  std::vector<int> block;
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const int position = seats[i].position;
    if (move[i] != '-' && notebook.IsInPlay(position)) block.push_back(position);
  }
  return block;
}

// Looks the situation up and makes the plan's move, until the plan has no row for it.
void PlayBlock(Notebook& notebook, std::vector<int> block, int floor, const Ask& ask) {
  const Plan& plan = PlanAt(floor);
  for (int moves = 0; moves < kMostMoves; ++moves) {
    const Situation situation = Describe(notebook, block);
    const auto row = plan.find(situation.text);
    if (row == plan.end()) return;
    const std::string& move = row->second;
    const std::string query = QueryFor(move, situation.seats, notebook);
    TRACE("planned", floor, notebook.Parked(), query);
    notebook.Learn(query, ask(query), floor);
    block = StillInBlock(move, situation.seats, notebook);
  }
}

// Counts up from 0 for a range that has lost its 9, and otherwise down from 9.
char FromTheEnd(const Range& range, int steps) {
  const int digit = range.high < 9 ? steps : 9 - steps;
  return static_cast<char>('0' + digit);
}

// Two wide positions, such as 0..8 and 0..8, are probed with 0 and 2. Afterwards `first` is not
// wide, and `second` can be only if `first` is known.
void PlayPair(Notebook& notebook, int first, int second, const Ask& ask) {
  std::string query = notebook.Parked();
  query[first] = FromTheEnd(notebook.ranges[first], 0);
  query[second] = FromTheEnd(notebook.ranges[second], 2);
  TRACE("say", "Pass 2, floor 4: probe the wide positions {} and {}.", first + 1, second + 1);
  notebook.Learn(query, ask(query), 4);
  if (notebook.ranges[first].IsKnown() || !notebook.ranges[second].IsWide()) return;

  // The reply was 5 or 6, and either could have caused it. This probe settles one of the two.
  query = notebook.Parked();
  query[second] = FromTheEnd(notebook.ranges[second], 0);
  TRACE("say", "One of the two caused that reply. Was it position {}?", second + 1);
  notebook.Learn(query, ask(query), 4);
}

void Probe(Notebook& notebook, int position, int floor, const Ask& ask) {
  std::string query = notebook.Parked();
  query[position] = notebook.ranges[position].FarDigit();
  TRACE("say", "The floor is {}. Measure position {} alone.", floor, position + 1);
  notebook.Learn(query, ask(query), floor);
}

// Pass 1.
void ShrinkFreshPositions(Notebook& notebook, const Ask& ask) {
  for (int start = 0; start < notebook.Size(); start += kBlockSize) {
    const int end = std::min(start + kBlockSize, notebook.Size());
    std::vector<int> block;
    for (int position = start; position < end; ++position) block.push_back(position);
    // A short block is the last: no fresh position is parked outside it, so the floor is lower.
    const int floor = block.size() == kBlockSize ? 5 : 4;
    PlayBlock(notebook, block, floor, ask);
  }
}

// Pass 2.
void ShrinkWidePositions(Notebook& notebook, const Ask& ask) {
  const auto is_wide = [&](int position) {
    return position != kNobody && notebook.ranges[position].IsWide();
  };
  int waiting = kNobody;  // For a partner.
  for (int position = 0; position < notebook.Size(); ++position) {
    if (is_wide(waiting) && is_wide(position)) PlayPair(notebook, waiting, position, ask);
    if (is_wide(position)) waiting = position;
  }
  if (is_wide(waiting)) Probe(notebook, waiting, 4, ask);
}

// Pass 3.
void ReadNarrowPositions(Notebook& notebook, const Ask& ask) {
  for (int position = 0; position < notebook.Size(); ++position) {
    if (!notebook.ranges[position].IsKnown()) Probe(notebook, position, 3, ask);
  }
}

}  // namespace

void play(int k, const Ask& ask) {
  Notebook notebook(k);
  ShrinkFreshPositions(notebook, ask);
  ShrinkWidePositions(notebook, ask);
  ReadNarrowPositions(notebook, ask);
  TRACE("say", "Every digit is known.");
  ask(notebook.Parked());
}
