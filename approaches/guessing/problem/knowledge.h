// What follows from the replies so far, whether or not the guesser has noticed.
//
// A reply d says two things. Every digit is within d of the query, which narrows each position's
// range. And some digit is exactly d away, which can only be at an end of its narrowed range. So
// what is known is a range for each position, and facts of the form "one of these positions is at
// that end of its range". Whether any secret fits them all is a SAT problem.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "approaches/guessing/problem/rules.h"

namespace digitlab::guessing {

struct Placement {
  int position = 0;
  int digit = 0;
};

struct Witness {
  enum class Outcome : std::uint8_t { kFound, kImpossible, kGaveUp };
  Outcome outcome = Outcome::kImpossible;
  std::string secret;  // Set if one was found.
};

class Knowledge {
 public:
  explicit Knowledge(int size);

  // `query` has Size() digits.
  void Learn(std::string_view query, int reply);

  int Size() const { return size_; }
  int Low(int position) const { return low_[position]; }
  int High(int position) const { return high_[position]; }

  // In each list, at least one placement is true.
  std::vector<std::vector<Placement>> OpenFacts() const;

  // Looks for a secret that fits every reply, within a fixed number of steps.
  Witness FindWitness() const;

  // Both err towards "possible" when the search gives up.
  bool Contradictory() const;
  bool Allows(Placement placement) const;

  // log2 of the number of secrets that fit, as an upper bound: it counts the ranges and the one
  // tightest fact. Zero after a contradiction that needs no search.
  double BitsLeft() const;

  // Exact, in up to 3^Size() steps.
  std::uint64_t CountSecrets() const;

 private:
  using Positions = std::bitset<kMaxDigits>;

  // A choice of range ends. As a fact: the secret is at one of them, at least.
  struct Ends {
    Positions low, high;

    std::size_t Count() const { return low.count() + high.count(); }
    bool Within(const Ends& other) const {
      return (low & ~other.low).none() && (high & ~other.high).none();
    }
  };

  void Narrow(int position, int low, int high, Ends& moved);
  void Settle(Ends moved);
  Knowledge Narrowed(int position, int low, int high) const;
  Placement FirstPlacement(const Ends& fact) const;
  Witness Search(int& steps_left) const;
  double RangeBits() const;
  double FactBits(const Ends& fact) const;

  int size_;
  std::array<std::int8_t, kMaxDigits> low_{}, high_{};
  Positions known_;          // Where the range is a single digit.
  std::vector<Ends> facts_;  // Only those that the ranges do not yet imply.
  bool broken_ = false;
};

// The uncertainty before the first query, and after each one.
std::vector<double> BitsLeftByTurn(const Game& game);

}  // namespace digitlab::guessing
