// What a guesser has learned: a range for each position, and clues such as "position 1 is 6, or
// position 2 is 9".
#pragma once

#include <algorithm>
#include <string>
#include <vector>

struct Range {
  int low = 0;
  int high = 9;

  int Width() const { return high - low + 1; }
  bool IsKnown() const { return low >= high; }
  // An open range that is not wide is narrow: it fits in 0..6 or in 3..9.
  bool IsWide() const { return low < 3 && high > 6; }
  bool IsHelper() const { return Width() == 8 && low != 1; }  // 0..7 or 2..9.
  // At floor 3, a probe with this digit reads a narrow range. At any floor it ends a wide one.
  char FarDigit() const { return low <= 9 - high ? '9' : '0'; }
};

struct Suspect {
  int position;
  int digit;  // Always an end of the position's range.

  bool operator==(const Suspect& other) const {
    return position == other.position && digit == other.digit;
  }
};

using Clue = std::vector<Suspect>;  // At least one of the suspects is true.

class Notebook {
 public:
  explicit Notebook(int k) : ranges(k) {}

  int Size() const { return static_cast<int>(ranges.size()); }

  // Every position at the middle of its range. Once all are known, this is the secret.
  std::string Parked() const {
    std::string query;
    for (const Range& range : ranges)
      query += static_cast<char>('0' + (range.low + range.high) / 2);
    return query;
  }

  bool IsSuspect(int position) const {
    for (const Clue& clue : clues) {
      for (const Suspect& suspect : clue) {
        if (suspect.position == position) return true;
      }
    }
    return false;
  }

  bool IsInPlay(int position) const { return ranges[position].IsWide() || IsSuspect(position); }

  // No parked position may be further away than `floor`. A lower reply counts as `floor`.
  void Learn(const std::string& query, int reply, int floor) {
    reply = std::max(reply, floor);
    Clue loudest;
    for (int position = 0; position < Size(); ++position) {
      Range& range = ranges[position];
      const int asked = query[position] - '0';
      range = {std::max(range.low, asked - reply), std::min(range.high, asked + reply)};
      if (range.low == asked - reply) loudest.push_back({position, range.low});
      if (range.high == asked + reply) loudest.push_back({position, range.high});
    }
    if (reply > floor) clues.push_back(loudest);
    for (std::size_t next = 0; next < clues.size();) next = Simplify(next) ? 0 : next + 1;
  }

  std::vector<Range> ranges;
  std::vector<Clue> clues;

 private:
  // Draws one conclusion from a clue, or returns false.
  bool Simplify(std::size_t index) {
    Clue& clue = clues[index];
    bool solved = false;
    for (auto suspect = clue.begin(); suspect != clue.end(); ++suspect) {
      Range& range = ranges[suspect->position];
      if (suspect->digit < range.low || suspect->digit > range.high || IsSpare(*suspect, clue)) {
        clue.erase(suspect);
        return true;
      }
      if (clue.size() == 1) range = {suspect->digit, suspect->digit};
      solved = solved || range.IsKnown();
    }
    if (!solved && !clue.empty() && std::count(clues.begin(), clues.end(), clue) == 1) return false;
    clues.erase(clues.begin() + index);
    return true;
  }

  // A clue can do without a suspect if, were that suspect true, another clue would still point at
  // one of the rest. "A is 9 or B is 6" and "A is 0 or B is 6" together say that B is 6.
  bool IsSpare(const Suspect& spare, const Clue& clue) const {
    const auto is_covered = [&](const Suspect& suspect) {
      if (suspect.position == spare.position) return suspect.digit != spare.digit;
      return std::count(clue.begin(), clue.end(), suspect) > 0;
    };
    return std::any_of(clues.begin(), clues.end(), [&](const Clue& other) {
      return !other.empty() && std::all_of(other.begin(), other.end(), is_covered);
    });
  }
};
