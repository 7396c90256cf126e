// best-average: no fixed blocks. Each query tests the open clues and brings in new positions too.
//
// The moves come from a plan that was tuned for the mean, over the situations that come up most.
// There is a pass for ranges of 10 digits, one for 9 and one for the other wide ranges. The last
// pass reads the narrow ranges, and the clues that are left make some of those reads unnecessary.
// Cost: about 1.4K queries on a random secret, and never more than 2K + 5.

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "approaches/guessing/average_plan.h"
#include "approaches/guessing/notebook.h"
#include "approaches/guessing/plan.h"
#include "common/ask.h"
#include "common/trace.h"

namespace {

constexpr int kSpareQueries = 4;  // How far the plan's bets may fall behind two-pass.

// Which ranges a pass works on. The widest go first, so the greatest pass is the next to run.
enum class Pass : std::uint8_t { kNarrow, kOtherWide, kWidth9, kWidth10 };

Pass PassOf(const Range& range) {
  if (!range.IsWide()) return Pass::kNarrow;
  if (range.Width() == 10) return Pass::kWidth10;
  return range.Width() == 9 ? Pass::kWidth9 : Pass::kOtherWide;
}

// The floor: how far a position that is parked at the middle of its range can be from its digit.
int FloorOf(Pass pass) {
  if (pass == Pass::kWidth10) return 5;
  return pass == Pass::kNarrow ? 3 : 4;
}

// The narrow pass needs no plan: one probe reads a narrow range.
const Plan& PlanOf(Pass pass) {
  static const std::map<Pass, Plan> plans = {{Pass::kWidth10, ReadPlan(kAveragePlanForWidth10)},
                                             {Pass::kWidth9, ReadPlan(kAveragePlanForWidth9)},
                                             {Pass::kOtherWide, ReadPlan(kAveragePlanForWidth8)}};
  return plans.at(pass);
}

// The wide suspects, and everything that a chain of clues links to them.
std::vector<int> TangledPositions(const Notebook& notebook) {
  std::set<int> tangled;
  const auto is_linked = [&](const Suspect& suspect) {
    return notebook.ranges[suspect.position].IsWide() || tangled.count(suspect.position) > 0;
  };
  for (bool grew = true; grew;) {
    grew = false;
    for (const Clue& clue : notebook.clues) {
      if (std::none_of(clue.begin(), clue.end(), is_linked)) continue;
      for (const Suspect& suspect : clue) grew = tangled.insert(suspect.position).second || grew;
    }
  }
  return {tangled.begin(), tangled.end()};
}

// A helper, such as 0..7, is slow work alone but fits in well beside wider ranges. One joins the
// tangled positions if the plan has a row for that.
Situation FindSituation(const Notebook& notebook, const Plan& plan) {
  const std::vector<int> tangled = TangledPositions(notebook);
  for (int position = 0; position < notebook.Size(); ++position) {
    if (!notebook.ranges[position].IsHelper() || notebook.IsSuspect(position)) continue;
    std::vector<int> helped = tangled;
    helped.push_back(position);
    Situation situation = Describe(notebook, helped);
    if (plan.count(situation.text) > 0) return situation;
    break;  // Only the first helper is offered.
  }
  return Describe(notebook, tangled);
}

// The plan's move, or the parked query if the plan has no row for this situation.
std::string PlannedQuery(const Notebook& notebook, Pass pass) {
  const Plan& plan = PlanOf(pass);
  Situation situation = FindSituation(notebook, plan);
  std::string query = notebook.Parked();
  const auto row = plan.find(situation.text);
  if (row == plan.end()) return query;

  // A move may have more digits than its situation has seats. Those go to new positions.
  const std::string& move = row->second;
  std::vector<Seat>& seats = situation.seats;
  for (int position = 0; position < notebook.Size() && seats.size() < move.size(); ++position) {
    const Range& range = notebook.ranges[position];
    if (PassOf(range) == pass && !notebook.IsSuspect(position)) {
      seats.push_back(SeatOf(position, range, {}));
    }
  }
  for (std::size_t i = 0; i < seats.size(); ++i) {
    if (move[i] != '.') query[seats[i].position] = seats[i].Digit(move[i]);
  }
  TRACE("planned", FloorOf(pass), notebook.Parked(), query);
  return query;
}

// One probe, which makes a wide range narrow or a narrow range known.
std::string PlainQuery(const Notebook& notebook) {
  std::string query = notebook.Parked();
  for (const Clue& clue : notebook.clues) {
    for (const Suspect& suspect : clue) {
      const Range& range = notebook.ranges[suspect.position];
      if (!range.IsWide()) continue;
      TRACE("say", "Test the suspect at position {} alone.", suspect.position + 1);
      query[suspect.position] = suspect.digit == range.high ? '0' : '9';
      return query;
    }
  }
  const auto is_narrower = [](const Range& one, const Range& other) {
    if (one.IsWide() != other.IsWide()) return other.IsWide();
    return one.Width() < other.Width();
  };
  const auto widest = std::max_element(notebook.ranges.begin(), notebook.ranges.end(), is_narrower);
  const auto position = widest - notebook.ranges.begin();
  TRACE("say", "Measure position {} alone.", position + 1);
  query[position] = widest->FarDigit();
  return query;
}

}  // namespace

void play(int k, const Ask& ask) {
  Notebook notebook(k);
  for (int queries_left = 2 * k + kSpareQueries; queries_left > 0; --queries_left) {
    Pass pass = Pass::kNarrow;
    int debt = 0;  // Plain probes alone would finish in this many queries.
    for (const Range& range : notebook.ranges) {
      pass = std::max(pass, PassOf(range));
      if (!range.IsKnown()) debt += range.IsWide() ? 2 : 1;
    }
    if (debt == 0) break;
    // A planned query is a bet, so we make it only if we could afford to learn nothing.
    const bool may_bet = pass != Pass::kNarrow && debt < queries_left;
    const std::string parked = notebook.Parked();
    std::string query = may_bet ? PlannedQuery(notebook, pass) : parked;
    if (query == parked) query = PlainQuery(notebook);
    notebook.Learn(query, ask(query), FloorOf(pass));
  }
  TRACE("say", "Every digit is known.");
  ask(notebook.Parked());
}
