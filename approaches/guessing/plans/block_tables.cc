// Writes down the moves that WorstCaseSearch finds, as the rows that `blocks` looks up.
#include <iostream>
#include <map>
#include <numeric>

#include "approaches/guessing/plans/tables.h"
#include "approaches/guessing/plans/worst_case_search.h"

namespace digitlab::guessing::plans {
namespace {

class BlockPlanWriter {
 public:
  explicit BlockPlanWriter(WorstCaseSearch::Rules rules) : floor_(rules.floor), search_(rules) {}

  void AddBlock(int size) {
    const Notebook fresh(size);
    std::vector<int> block(size);
    std::iota(block.begin(), block.end(), 0);
    const int cost = search_.Cost(Tangle(fresh, block));
    Visit(fresh, block, cost);
    std::cerr << "floor " << floor_ << ": a block of " << size << " costs " << cost / 2.0 << "; "
              << plan_.size() << " rows so far\n";
  }

  const Plan& Rows() const { return plan_; }

 private:
  // Adds the rows that keep the positions of `block` within the budget.
  void Visit(const Notebook& notebook, std::vector<int> block, int budget) {
    int price = 0;
    for (const int position : block) price += PriceOf(notebook.ranges[position]);
    if (price <= budget) return;
    const Situation situation = Describe(notebook, block);
    const auto [seen, is_new] = tightest_budget_.try_emplace(situation.text, budget);
    if (!is_new && seen->second <= budget) return;
    seen->second = budget;
    if (is_new) plan_[situation.text] = ChooseMove(notebook, situation);

    const std::string move = plan_[situation.text];
    std::string query = notebook.Parked();
    block.clear();
    for (std::size_t i = 0; i < move.size(); ++i) {
      const Seat& seat = situation.seats[i];
      if (move[i] == '-') {
        budget -= PriceOf(notebook.ranges[seat.position]);
        continue;
      }
      block.push_back(seat.position);
      if (move[i] != '.') query[seat.position] = seat.Digit(move[i]);
    }
    for (int reply = floor_; reply <= 9; ++reply) {
      VisitReply(notebook, block, query, reply, budget - kQueryPrice);
    }
  }

  void VisitReply(Notebook notebook, const std::vector<int>& block, const std::string& query,
                  int reply, int budget) {
    Tangle tangle(notebook, block);
    Tangle::Query digits{};
    for (int at = 0; at < tangle.Size(); ++at) digits[at] = query[block[at]] - '0';
    if (!tangle.Learn(digits, reply, floor_) || tangle.Count() == 0) return;

    notebook.Learn(query, reply, floor_);
    std::vector<int> in_play;
    for (const int position : block) {
      if (notebook.IsInPlay(position)) {
        in_play.push_back(position);
      } else {
        budget -= PriceOf(notebook.ranges[position]);
      }
    }
    Visit(notebook, in_play, budget);
  }

  // The cheapest move. It sets aside all that it can, since small situations come up again.
  std::string ChooseMove(const Notebook& notebook, const Situation& situation) {
    std::vector<int> kept;
    for (const Seat& seat : situation.seats) kept.push_back(seat.position);
    int budget = search_.Cost(Tangle(notebook, kept));
    for (std::size_t next = 0; next < kept.size();) {
      std::vector<int> rest = kept;
      std::erase(rest, kept[next]);
      const int left = budget - PriceOf(notebook.ranges[kept[next++]]);
      if (!search_.CanAfford(Tangle(notebook, rest), left)) continue;
      kept = rest;
      budget = left;
      next = 0;
    }
    const Tangle tangle(notebook, kept);
    const Tangle::Query query = search_.FindQuery(tangle, budget).value();
    std::string move;
    int at = 0;
    for (const Seat& seat : situation.seats) {
      if (at == tangle.Size() || kept[at] != seat.position) {
        move += '-';
        continue;
      }
      const auto digit = static_cast<char>('0' + query[at]);
      move += tangle.IsHeard(query, at, floor_) ? seat.Digit(digit) : '.';
      ++at;
    }
    return move;
  }

  int floor_;
  WorstCaseSearch search_;
  Plan plan_;
  std::map<std::string, int> tightest_budget_;
};

}  // namespace

std::vector<Table> MakeBlockTables() {
  BlockPlanWriter full({.floor = 5, .max_clues = 2, .max_clue_size = 3, .max_in_play = 4});
  BlockPlanWriter last({.floor = 4, .max_clues = 3, .max_clue_size = 4});
  full.AddBlock(5);
  for (int size = 1; size < 5; ++size) last.AddBlock(size);
  return {{"kBlockPlanAtFloor5", full.Rows()}, {"kBlockPlanAtFloor4", last.Rows()}};
}

}  // namespace digitlab::guessing::plans
