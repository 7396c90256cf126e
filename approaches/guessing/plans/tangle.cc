#include "approaches/guessing/plans/tangle.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace digitlab::guessing::plans {
namespace {

Tangle::Ends EndBit(int end) { return static_cast<Tangle::Ends>(1 << end); }

}  // namespace

Tangle::Tangle(const Notebook& notebook, const std::vector<int>& positions) {
  for (const int position : positions) Add(notebook.ranges[position]);
  for (const Clue& clue : notebook.clues) {
    Ends ends = 0;
    for (const Suspect& suspect : clue) {
      const auto at =
          static_cast<int>(std::ranges::find(positions, suspect.position) - positions.begin());
      if (at < size_) ends |= EndBit(suspect.digit == low_[at] ? at : kMaxSize + at);
    }
    if (std::popcount(ends) == std::ssize(clue)) clues_.at(clue_count_++) = ends;
  }
}

Notebook Tangle::ToNotebook() const {
  Notebook notebook(size_);
  notebook.clues.resize(clue_count_);
  for (int at = 0; at < size_; ++at) {
    notebook.ranges[at] = At(at);
    for (int index = 0; index < clue_count_; ++index) {
      if (clues_[index] & EndBit(at)) notebook.clues[index].push_back({at, low_[at]});
      if (clues_[index] & EndBit(kMaxSize + at)) notebook.clues[index].push_back({at, high_[at]});
    }
  }
  return notebook;
}

Tangle::Ends Tangle::Suspects() const {
  Ends all = 0;
  for (int index = 0; index < clue_count_; ++index) all |= clues_[index];
  return all;
}

Tangle::Query Tangle::Parked() const {
  Query query{};
  for (int at = 0; at < size_; ++at) query[at] = (low_[at] + high_[at]) / 2;
  return query;
}

bool Tangle::IsHeard(const Query& query, int position, int floor) const {
  return std::max(query[position] - low_[position], high_[position] - query[position]) > floor;
}

Tangle::Key Tangle::MakeKey() const {
  Key key{};
  for (int at = 0; at < size_; ++at) {
    std::uint32_t at_low = 0, at_high = 0;
    for (int index = 0; index < clue_count_; ++index) {
      at_low = at_low << 1 | (clues_[index] >> at & 1);
      at_high = at_high << 1 | (clues_[index] >> (kMaxSize + at) & 1);
    }
    const std::uint32_t plain = low_[at] << 24 | high_[at] << 16 | at_low << 8 | at_high;
    const std::uint32_t mirror =
        (9 - high_[at]) << 24 | (9 - low_[at]) << 16 | at_high << 8 | at_low;
    key[at] = 1 + std::min(plain, mirror);
    for (int to = at; to > 0 && key[to] > key[to - 1]; --to) std::swap(key[to], key[to - 1]);
  }
  return key;
}

void Tangle::Add(Range range) {
  low_.at(size_) = static_cast<std::int8_t>(range.low);
  high_.at(size_++) = static_cast<std::int8_t>(range.high);
}

void Tangle::Remove(int position) {
  const int last = --size_;
  low_[position] = low_[last];
  high_[position] = high_[last];
  for (int index = clue_count_ - 1; index >= 0; --index) {
    Ends& clue = clues_[index];
    if (clue & BothEnds(position)) {
      RemoveClue(index);
    } else {
      clue = static_cast<Ends>((clue & ~BothEnds(last)) | (clue >> last & BothEnds(0)) << position);
    }
  }
}

void Tangle::RemoveClue(int index) {
  for (--clue_count_; index < clue_count_; ++index) clues_[index] = clues_[index + 1];
}

bool Tangle::Learn(const Query& query, int reply, int floor) {
  Ends loudest = 0;
  bool explained = reply <= floor;
  for (int at = 0; at < size_; ++at) {
    const int low = std::max<int>(low_[at], query[at] - reply);
    const int high = std::min<int>(high_[at], query[at] + reply);
    if (low > high) return false;
    Narrow(at, low, high);
    if (low == query[at] - reply) loudest |= EndBit(at);
    if (high == query[at] + reply) loudest |= EndBit(kMaxSize + at);
    explained = explained || (low == high && (loudest & BothEnds(at)));
  }
  if (!explained) clues_.at(clue_count_++) = loudest;
  return Simplify();
}

bool Tangle::Assume(int end) {
  Pin(end);
  return Simplify();
}

void Tangle::Narrow(int position, int low, int high) {
  Ends cleared = 0;
  if (low > low_[position]) cleared |= EndBit(position);
  if (high < high_[position]) cleared |= EndBit(kMaxSize + position);
  if (cleared == 0) return;
  low_[position] = static_cast<std::int8_t>(low);
  high_[position] = static_cast<std::int8_t>(high);
  for (int index = clue_count_ - 1; index >= 0; --index) {
    clues_[index] &= static_cast<Ends>(~cleared);
    if (low == high && (clues_[index] & BothEnds(position))) RemoveClue(index);
  }
}

void Tangle::Pin(int end) {
  const int position = end % kMaxSize;
  const int digit = static_cast<unsigned char>(end < kMaxSize ? low_[position] : high_[position]);
  Narrow(position, digit, digit);
}

// The rules of Notebook::Simplify.
bool Tangle::Simplify() {
  for (int index = 0; index < clue_count_;) {
    const Ends clue = clues_[index];
    if (clue == 0) return false;
    if (std::has_single_bit(clue)) {
      Pin(std::countr_zero(clue));
    } else if (std::count(clues_.begin(), clues_.begin() + clue_count_, clue) > 1) {
      RemoveClue(index);
    } else if (const Ends spare = SpareSuspect(index); spare != 0) {
      clues_[index] ^= spare;
    } else {
      ++index;
      continue;
    }
    index = 0;
  }
  return true;
}

Tangle::Ends Tangle::SpareSuspect(int index) const {
  const Ends clue = clues_[index];
  for (int other = 0; other < clue_count_; ++other) {
    const auto outside = static_cast<Ends>(clues_[other] & ~clue);
    const auto only_here = static_cast<Ends>(clue & ~clues_[other]);
    if (outside == 0 && only_here != 0) return only_here;
    const Ends opposite = std::rotl(outside, kMaxSize);
    if (std::has_single_bit(outside) && (opposite & only_here)) return opposite;
  }
  return 0;
}

// Inclusion and exclusion: the secrets that ignore a clue, less those that break it.
std::int64_t Tangle::CountWithout(int first_clue, Ends banned) const {
  if (first_clue < clue_count_) {
    return CountWithout(first_clue + 1, banned) -
           CountWithout(first_clue + 1, banned | clues_[first_clue]);
  }
  std::int64_t count = 1;
  for (int at = 0; at < size_; ++at) {
    count *= high_[at] - low_[at] + 1 - (banned >> at & 1) - (banned >> (kMaxSize + at) & 1);
  }
  return count;
}

}  // namespace digitlab::guessing::plans
