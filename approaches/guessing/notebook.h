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
  bool Holds(int digit) const { return low <= digit && digit <= high; }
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
    for (const Range& range : ranges) {
      const int middle = (range.low + range.high) / 2;
      query += static_cast<char>('0' + middle);
    }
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
    Clue clue;
    for (int position = 0; position < Size(); ++position) {
      // Every digit is at most `reply` away from what was asked...
      const int asked = query[position] - '0';
      Range& range = ranges[position];
      range.low = std::max(range.low, asked - reply);
      range.high = std::min(range.high, asked + reply);
      // ...and one of them is exactly that far.
      if (range.low == asked - reply) clue.push_back({position, range.low});
      if (range.high == asked + reply) clue.push_back({position, range.high});
    }
    // At the floor, the reply may have come from a parked position, so it accuses nobody.
    if (reply > floor) clues.push_back(clue);
    DrawConclusions();
  }

  std::vector<Range> ranges;
  std::vector<Clue> clues;

 private:
  // One conclusion can lead to another, so after each we start again from the first clue.
  void DrawConclusions() {
    std::size_t index = 0;
    while (index < clues.size()) index = Simplify(index) ? 0 : index + 1;
  }

  // Draws one conclusion from a clue, or returns false.
  bool Simplify(std::size_t index) {
    Clue& clue = clues[index];
    for (std::size_t i = 0; i < clue.size(); ++i) {
      if (!ranges[clue[i].position].Holds(clue[i].digit) || IsSpare(clue[i], clue)) {
        clue.erase(clue.begin() + i);
        return true;
      }
    }
    if (clue.size() == 1) {  // The last suspect must be true.
      ranges[clue[0].position] = {clue[0].digit, clue[0].digit};
    }
    if (!IsUsedUp(clue)) return false;
    clues.erase(clues.begin() + index);
    return true;
  }

  // A clue has no more to tell once a suspect is known to be true, or if we hold it twice.
  bool IsUsedUp(const Clue& clue) const {
    for (const Suspect& suspect : clue) {
      if (ranges[suspect.position].IsKnown()) return true;
    }
    return clue.empty() || std::count(clues.begin(), clues.end(), clue) > 1;
  }

  // A clue can do without a suspect if, were that suspect true, another clue would still point at
  // one of the rest. "A is 9 or B is 6" and "A is 0 or B is 6" together say that B is 6.
  bool IsSpare(const Suspect& spare, const Clue& clue) const {
    for (const Clue& other : clues) {
      if (PointsAtTheRest(other, spare, clue)) return true;
    }
    return false;
  }

  // Each suspect of `other` must contradict `spare`, or be one of the rest of `clue`.
  static bool PointsAtTheRest(const Clue& other, const Suspect& spare, const Clue& clue) {
    for (const Suspect& suspect : other) {
      if (suspect == spare) return false;
      const bool contradicts = suspect.position == spare.position;
      if (!contradicts && std::count(clue.begin(), clue.end(), suspect) == 0) return false;
    }
    return !other.empty();
  }
};
