#include "approaches/guessing/problem/knowledge.h"

#include <algorithm>
#include <cmath>

namespace digitlab::guessing {
namespace {

// A search that never has to turn back takes one step for each position.
constexpr int kSearchSteps = 10 * kMaxDigits;

}  // namespace

Knowledge::Knowledge(int size) : size_(size) { high_.fill(9); }

void Knowledge::Learn(std::string_view query, int reply) {
  Ends moved;
  for (int at = 0; at < size_; ++at) {
    Narrow(at, query[at] - '0' - reply, query[at] - '0' + reply, moved);
  }
  Settle(moved);
  if (broken_) return;

  Ends fact;
  for (int at = 0; at < size_; ++at) {
    fact.low[at] = low_[at] == query[at] - '0' - reply;
    fact.high[at] = high_[at] == query[at] - '0' + reply;
  }
  // A fact with fewer choices implies one with more, so only the former is worth keeping.
  if (std::ranges::any_of(facts_, [&](const Ends& old) { return old.Within(fact); })) return;
  std::erase_if(facts_, [&](const Ends& old) { return fact.Within(old); });
  facts_.push_back(fact);
  Settle({});
}

void Knowledge::Narrow(int position, int low, int high, Ends& moved) {
  if (low > low_[position]) {
    low_[position] = static_cast<std::int8_t>(low);
    moved.low[position] = true;
  }
  if (high < high_[position]) {
    high_[position] = static_cast<std::int8_t>(high);
    moved.high[position] = true;
  }
  if (low_[position] == high_[position]) known_[position] = true;
  if (low_[position] > high_[position]) broken_ = true;
}

// Strikes the ends that have moved from every fact, and acts on each fact left with one choice.
void Knowledge::Settle(Ends moved) {
  for (bool again = true; again && !broken_;) {
    again = false;
    std::size_t kept = 0;
    for (Ends fact : facts_) {
      fact.low &= ~moved.low;
      fact.high &= ~moved.high;
      if (((fact.low | fact.high) & known_).any()) continue;
      const std::size_t choices = fact.Count();
      if (choices == 0) {
        broken_ = true;
      } else if (choices == 1) {
        const Placement forced = FirstPlacement(fact);
        Narrow(forced.position, forced.digit, forced.digit, moved);
        again = true;
      } else {
        facts_[kept++] = fact;
      }
    }
    facts_.resize(kept);
  }
}

Knowledge Knowledge::Narrowed(int position, int low, int high) const {
  Knowledge narrowed = *this;
  Ends moved;
  narrowed.Narrow(position, low, high, moved);
  narrowed.Settle(moved);
  return narrowed;
}

Placement Knowledge::FirstPlacement(const Ends& fact) const {
  int at = 0;
  while (!fact.low[at] && !fact.high[at]) ++at;
  return {at, fact.low[at] ? Low(at) : High(at)};
}

std::vector<std::vector<Placement>> Knowledge::OpenFacts() const {
  std::vector<std::vector<Placement>> lists;
  for (const Ends& fact : facts_) {
    const auto tighter = [&](const Ends& other) {
      return other.Within(fact) && (&other < &fact || !fact.Within(other));
    };
    if (std::ranges::any_of(facts_, tighter)) continue;
    std::vector<Placement>& list = lists.emplace_back();
    for (int at = 0; at < size_; ++at) {
      if (fact.low[at]) list.push_back({at, Low(at)});
      if (fact.high[at]) list.push_back({at, High(at)});
    }
  }
  return lists;
}

Witness Knowledge::FindWitness() const {
  int steps_left = kSearchSteps;
  return Search(steps_left);
}

// Takes the fact with the fewest choices, and tries its first choice as true and then as false.
// No fact needs the inside of a range, so "false" may as well mean the other end.
Witness Knowledge::Search(int& steps_left) const {
  if (broken_) return {Witness::Outcome::kImpossible, ""};
  if (facts_.empty()) {
    std::string secret;
    for (int at = 0; at < size_; ++at) secret += static_cast<char>('0' + Low(at));
    return {Witness::Outcome::kFound, secret};
  }
  if (--steps_left < 0) return {Witness::Outcome::kGaveUp, ""};
  const auto [at, digit] = FirstPlacement(*std::ranges::min_element(facts_, {}, &Ends::Count));
  Witness witness = Narrowed(at, digit, digit).Search(steps_left);
  if (witness.outcome != Witness::Outcome::kImpossible) return witness;
  const int other_end = Low(at) + High(at) - digit;
  return Narrowed(at, other_end, other_end).Search(steps_left);
}

bool Knowledge::Contradictory() const {
  return FindWitness().outcome == Witness::Outcome::kImpossible;
}

bool Knowledge::Allows(Placement placement) const {
  return !Narrowed(placement.position, placement.digit, placement.digit).Contradictory();
}

double Knowledge::RangeBits() const {
  double secrets = 1;
  for (int at = 0; at < size_; ++at) secrets *= High(at) - Low(at) + 1;
  return std::log2(secrets);
}

// log2 of the share of the strings within the ranges for which the fact holds.
double Knowledge::FactBits(const Ends& fact) const {
  double fails = 1;
  for (int at = 0; at < size_; ++at) {
    const int ends = (fact.low[at] ? 1 : 0) + (fact.high[at] ? 1 : 0);
    if (ends > 0) fails *= 1 - ends / (High(at) - Low(at) + 1.0);
  }
  return std::log2(1 - fails);
}

double Knowledge::BitsLeft() const {
  if (broken_) return 0;
  double tightest = 0;
  for (const Ends& fact : facts_) tightest = std::min(tightest, FactBits(fact));
  return RangeBits() + tightest;
}

std::uint64_t Knowledge::CountSecrets() const {
  if (broken_) return 0;
  if (facts_.empty()) {
    std::uint64_t count = 1;
    for (int at = 0; at < size_; ++at) count *= High(at) - Low(at) + 1;
    return count;
  }
  const int at = FirstPlacement(facts_.front()).position;
  return Narrowed(at, Low(at), Low(at)).CountSecrets() +
         Narrowed(at, Low(at) + 1, High(at) - 1).CountSecrets() +
         Narrowed(at, High(at), High(at)).CountSecrets();
}

std::vector<double> BitsLeftByTurn(const Game& game) {
  Knowledge knowledge(static_cast<int>(game.secret.size()));
  std::vector<double> bits = {knowledge.BitsLeft()};
  for (const Turn& turn : game.turns) {
    knowledge.Learn(turn.query, turn.reply);
    bits.push_back(knowledge.BitsLeft());
  }
  return bits;
}

}  // namespace digitlab::guessing
