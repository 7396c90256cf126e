// Policy iteration for the mean number of queries.
//
// Each range has a price: the queries that it will need on average. A clue makes its positions
// cheaper than the sum of their prices, by an amount that we call its situation's `excess` (which
// is negative). A move is good if 1 + the expected value afterwards is small. Each round finds the
// values under the current rows, improves the moves, and keeps the rows that save the most.
#include <algorithm>
#include <iostream>

#include "absl/container/btree_map.h"
#include "absl/container/flat_hash_map.h"
#include "approaches/guessing/plans/tables.h"
#include "approaches/guessing/plans/untangle.h"

namespace digitlab::guessing::plans {
namespace {

constexpr int kRounds = 15;
constexpr int kNewcomers = 3;  // The most positions that one move brings in.
constexpr int kMostClues = 4;
// A second helper will often be used later, so it costs less than its own pass would spend on it.
constexpr double kHelperDiscount = 0.065;
constexpr double kHopeless = 1e9;

// The prices of the wide ranges, by width. A wide range narrower than 8 is priced as if it were 8.
using Prices = std::array<double, 11>;

struct Move {
  Tangle tangle;  // The situation's positions, and then the newcomers.
  Tangle::Query query{};
  int first_newcomer = 0;
  double excess = 0;
};

struct Visits {
  Tangle tangle;
  double count = 0;
};

// Plans one pass, which brings in positions of one width.
class AveragePlanner {
 public:
  AveragePlanner(int width, Prices& prices) : width_(width), floor_(width / 2), prices_(prices) {}

  Plan Make(std::size_t row_count) {
    rows_[Tangle().MakeKey()] = Improve(PlainMove({}));
    for (int round = 0; round < kRounds; ++round) {
      // Early rounds value a situation with no row almost as if it had one. Otherwise no move would
      // ever lead there, and it would never earn its row.
      optimism_ = 0.5 * std::max(0.0, 1 - round / (0.6 * kRounds));
      const std::vector<Visits> cycle = CountVisits();
      Evaluate(cycle);
      ImproveRows(cycle, row_count, round >= kRounds - 3);
    }
    Evaluate(CountVisits());
    std::cerr << "a range of width " << width_ << " costs " << prices_[width_] << " queries\n";
    Plan plan;
    for (const auto& [key, move] : rows_) plan.insert(Spell(move));
    return plan;
  }

 private:
  double Price(const Tangle& tangle) const {
    double price = 0;
    for (int at = 0; at < tangle.Size(); ++at) {
      const Range range = tangle.At(at);
      if (width_ > 8 && range.IsHelper()) price -= kHelperDiscount;
      price += range.IsWide() ? prices_[std::max(range.Width(), 8)] : range.IsKnown() ? 0 : 1;
    }
    return price;
  }

  // Calls visit(chance, what is left) for each reply.
  template <typename Visit>
  static void ForEachReply(const Move& move, int floor, Visit visit) {
    const auto secrets = static_cast<double>(move.tangle.Count());
    for (int reply = floor; reply <= 9; ++reply) {
      Tangle left = move.tangle;
      if (!left.Learn(move.query, reply, floor)) continue;
      const auto count = static_cast<double>(left.Count());
      if (count > 0) visit(count / secrets, left);
    }
  }

  // The query, plus the expected change in value. `future` values the situation that follows.
  template <typename Future>
  double Excess(const Move& move, Future future) {
    const double price_before = Price(move.tangle);
    double excess = 1 - price_before;
    ForEachReply(move, floor_, [&](double chance, Tangle& left) {
      const double price = Price(left);
      if (chance == 1 && price == price_before) excess += kHopeless;  // It teaches nothing.
      const Tangle waiting = Untangle(left, width_);
      excess += chance * (price + ReadingExcess(waiting) + future(left));
    });
    return excess;
  }

  double Excess(const Move& move) {
    return Excess(move, [this](const Tangle& situation) { return Excess(situation); });
  }

  double Excess(const Tangle& situation) {
    if (situation.Size() == 0) return 0;
    if (situation.ClueCount() > kMostClues) return kHopeless;
    const Tangle::Key key = situation.MakeKey();
    if (const auto known = excess_.find(key); known != excess_.end()) return known->second;
    const double excess = ExcessWithoutRow(situation);
    return excess_[key] = excess;
  }

  double ExcessWithoutRow(const Tangle& situation) {
    if (FindHelper(situation) >= 0) return Excess(WithoutHelper(situation));
    if (situation.Size() == 0) return kHopeless;
    const double plain = Excess(PlainMove(situation));
    return plain - optimism_ * std::max(0.0, plain - GuessExcess(situation));
  }

  // The same for the last pass, which reads the widest of the narrow ranges first.
  double ReadingExcess(const Tangle& tangle) {
    if (tangle.ClueCount() == 0) return 0;
    const Tangle::Key key = tangle.MakeKey();
    if (const auto known = reading_.find(key); known != reading_.end()) return known->second;
    int widest = 0;
    for (int at = 0; at < tangle.Size(); ++at) {
      if (tangle.At(at).Width() > tangle.At(widest).Width()) widest = at;
    }
    Move move{tangle, tangle.Parked()};
    move.query[widest] = tangle.At(widest).FarDigit() - '0';
    double excess = 1 - Price(tangle);
    ForEachReply(move, 3, [&](double chance, const Tangle& left) {
      excess += chance * (Price(left) + ReadingExcess(left));
    });
    return reading_[key] = excess;
  }

  // What `best-average` does when it has no row: it tests the first wide suspect.
  Move PlainMove(const Tangle& situation) const {
    Move move{.tangle = situation, .first_newcomer = situation.Size()};
    while (move.tangle.Size() < std::min(situation.Size() + kNewcomers, Tangle::kMaxSize)) {
      move.tangle.Add({0, width_ - 1});
    }
    move.query = move.tangle.Parked();
    for (int index = 0; index < situation.ClueCount(); ++index) {
      for (int at = 0; at < situation.Size(); ++at) {
        const int ends = situation.ClueAt(index) & Tangle::BothEnds(at);
        if (ends == 0 || !situation.At(at).IsWide()) continue;
        move.query[at] = ends == 1 << at ? 9 : 0;
        return move;
      }
    }
    return move;
  }

  bool IsHeard(const Move& move, int at) const {
    return move.tangle.IsHeard(move.query, at, floor_);
  }

  // Changes one digit at a time, for as long as that helps.
  Move Improve(Move best) {
    best.excess = Excess(best);
    const Tangle::Query parked = best.tangle.Parked();
    for (bool improved = true; improved;) {
      improved = false;
      const Move start = best;
      for (int at = 0; at < start.tangle.Size(); ++at) {
        Move move = start;
        for (move.query[at] = 0; move.query[at] <= 9; ++move.query[at]) {
          if (move.query[at] != parked[at] && !IsHeard(move, at)) continue;
          move.excess = Excess(move);
          if (move.excess > best.excess - 1e-9) continue;
          best = move;
          improved = true;
        }
      }
    }
    return best;
  }

  // One climb can stop at a low hill, so each probe of one position starts another.
  Move ImproveFromEverySide(const Move& current) {
    Move best = Improve(current);
    for (int at = 0; at < current.tangle.Size(); ++at) {
      for (const int digit : {0, 9}) {
        Move start = current;
        start.query = current.tangle.Parked();
        start.query[at] = digit;
        const Move found = Improve(start);
        if (found.excess < best.excess - 1e-9) best = found;
      }
      if (at == current.first_newcomer) break;  // The newcomers are all alike.
    }
    return best;
  }

  // The price is right when the moves from one empty situation to the next neither gain nor lose.
  void Evaluate(const std::vector<Visits>& cycle) {
    double newcomers = 0;
    for (const auto& [situation, count] : cycle) {
      const Move move = MoveFor(situation);
      newcomers += count * Unfinished(move.tangle);
      ForEachReply(move, floor_, [&, visits = count](double chance, const Tangle& left) {
        newcomers -= visits * chance * Unfinished(left);
      });
    }
    for (int sweep = 1; sweep <= 20; ++sweep) {
      excess_.clear();
      for (const auto& [key, move] : rows_) excess_[key] = move.excess;
      for (auto& [key, move] : rows_) excess_[key] = move.excess = Excess(move);
      if (sweep % 4 == 0 && sweep < 20) {
        prices_[width_] += 0.7 * rows_.at(Tangle().MakeKey()).excess / newcomers;
      }
    }
  }

  // How many positions still have this pass's price.
  int Unfinished(const Tangle& tangle) const {
    int count = 0;
    for (int at = 0; at < tangle.Size(); ++at) {
      count += tangle.At(at).IsWide() && std::max(tangle.At(at).Width(), 8) == width_ ? 1 : 0;
    }
    return count;
  }

  Move MoveFor(const Tangle& situation) const {
    const auto row = rows_.find(situation.MakeKey());
    if (row != rows_.end()) return row->second;
    return FindHelper(situation) >= 0 ? MoveFor(WithoutHelper(situation)) : PlainMove(situation);
  }

  // How often each situation comes up between one empty situation and the next.
  std::vector<Visits> CountVisits() const {
    absl::btree_map<Tangle::Key, Visits> total, now = {{Tangle().MakeKey(), {{}, 1}}};
    for (int moves = 0; moves < 200 && !now.empty(); ++moves) {
      absl::btree_map<Tangle::Key, Visits> next;
      for (const auto& [key, entry] : now) {
        const Visits& visits = entry;
        total.try_emplace(key, Visits{visits.tangle}).first->second.count += visits.count;
        if (visits.count < 1e-5) continue;
        ForEachReply(MoveFor(visits.tangle), floor_, [&](double chance, Tangle& left) {
          Untangle(left, width_);
          if (left.Size() == 0 || left.ClueCount() > kMostClues) return;
          next.try_emplace(left.MakeKey(), Visits{left}).first->second.count +=
              visits.count * chance;
        });
      }
      now = std::move(next);
    }
    std::vector<Visits> sorted;
    for (const auto& [key, visits] : total) sorted.push_back(visits);
    std::ranges::stable_sort(sorted, std::greater(), &Visits::count);
    return sorted;
  }

  void ImproveRows(std::vector<Visits> common, std::size_t row_count, bool prune) {
    common.resize(std::min(common.size(), row_count * 2));
    std::vector<std::pair<double, std::pair<Tangle::Key, Move>>> savings;
    for (std::size_t rank = 0; rank < common.size(); ++rank) {
      const auto& [situation, count] = common[rank];
      const Tangle::Key key = situation.MakeKey();
      const Move current = rows_.contains(key) ? rows_[key] : PlainMove(situation);
      const Move move = rank < row_count / 8 ? ImproveFromEverySide(current) : Improve(current);
      rows_[key] = move;
      if (situation.Size() > 0) excess_[key] = move.excess;
      const double saving = count * (ExcessWithoutRow(situation) - move.excess);
      if (saving > 1e-9) savings.push_back({saving / (situation.Size() + 1), {key, move}});
    }
    if (!prune) return;
    std::ranges::stable_sort(savings, std::greater(), [](const auto& row) { return row.first; });
    savings.resize(std::min(savings.size(), row_count));
    rows_.clear();
    for (const auto& [saving, row] : savings) rows_.insert(row);
  }

  std::pair<std::string, std::string> Spell(const Move& move) const {
    std::vector<int> seated;
    std::string newcomers;
    for (int at = 0; at < move.tangle.Size(); ++at) {
      if (at < move.first_newcomer) {
        seated.push_back(at);
      } else if (IsHeard(move, at)) {
        newcomers += static_cast<char>('0' + move.query[at]);
      }
    }
    const Situation situation = Describe(move.tangle.ToNotebook(), seated);
    std::string digits;
    for (const Seat& seat : situation.seats) {
      const auto digit = static_cast<char>('0' + move.query[seat.position]);
      digits += IsHeard(move, seat.position) ? seat.Digit(digit) : '.';
    }
    return {situation.text, digits + newcomers};
  }

  int width_;
  int floor_;
  Prices& prices_;
  double optimism_ = 0;
  absl::btree_map<Tangle::Key, Move> rows_;
  absl::flat_hash_map<Tangle::Key, double> excess_, reading_;
};

}  // namespace

// Each pass needs the prices of the passes after it. The row counts keep an export under 30 kB.
std::vector<Table> MakeAverageTables() {
  Prices prices = {0, 0, 0, 0, 0, 0, 0, 0, 1.2, 1.3, 1.4};
  const Plan width8 = AveragePlanner(8, prices).Make(30);
  const Plan width9 = AveragePlanner(9, prices).Make(80);
  const Plan width10 = AveragePlanner(10, prices).Make(250);
  return {{"kAveragePlanForWidth10", width10},
          {"kAveragePlanForWidth9", width9},
          {"kAveragePlanForWidth8", width8}};
}

}  // namespace digitlab::guessing::plans
