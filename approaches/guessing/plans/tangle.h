// A Notebook of a few positions, packed into bits so that a search can try millions of queries.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "approaches/guessing/notebook.h"

namespace digitlab::guessing::plans {

class Tangle {
 public:
  static constexpr int kMaxSize = 8;
  static constexpr int kMaxClues = 7;

  using Query = std::array<int, kMaxSize>;
  // Bit i is the low end of position i, and bit kMaxSize + i its high end.
  using Ends = std::uint16_t;
  // Equal keys mean the same game, up to mirror images and the order of the positions.
  using Key = std::array<std::uint32_t, kMaxSize>;

  static constexpr Ends BothEnds(int position) {
    return static_cast<Ends>((1 | 1 << kMaxSize) << position);
  }

  Tangle() = default;
  // These positions of the notebook, in this order, with the clues that name no others.
  Tangle(const Notebook& notebook, const std::vector<int>& positions);
  Notebook ToNotebook() const;

  int Size() const { return size_; }
  Range At(int position) const { return {low_[position], high_[position]}; }
  int ClueCount() const { return clue_count_; }
  Ends ClueAt(int index) const { return clues_[index]; }
  Ends Suspects() const;
  bool IsSuspect(int position) const { return (Suspects() & BothEnds(position)) != 0; }
  Query Parked() const;
  // Whether this position can make the reply to `query` rise above the floor.
  bool IsHeard(const Query& query, int position, int floor) const;
  Key MakeKey() const;
  // How many secrets fit.
  std::int64_t Count() const { return CountWithout(0, 0); }

  void Add(Range range);
  // The last position takes its place. The clues that name it are forgotten.
  void Remove(int position);
  void RemoveClue(int index);

  // Both return false on a contradiction that needs no search; Count() finds the others.
  // Learn needs room for one more clue.
  bool Learn(const Query& query, int reply, int floor);
  bool Assume(int end);

 private:
  void Narrow(int position, int low, int high);
  void Pin(int end);
  bool Simplify();
  Ends SpareSuspect(int index) const;
  std::int64_t CountWithout(int first_clue, Ends banned) const;

  int size_ = 0;
  int clue_count_ = 0;
  std::array<std::int8_t, kMaxSize> low_{}, high_{};
  std::array<Ends, kMaxClues> clues_{};  // The oldest first.
};

}  // namespace digitlab::guessing::plans
