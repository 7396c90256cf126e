// A plan is a table of moves, such as "08a 09a 09 09:4803".
//
// Before the colon is a situation, with a word for each position. "08a" has the range 0..8, and
// clue a suspects its high end; in "a08" it would be the low end. After the colon is the digit to
// ask at each position. A dot leaves it parked, and a dash sets it aside for a later pass.
#pragma once

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "approaches/guessing/notebook.h"

using Plan = std::map<std::string, std::string>;  // From a situation to its move.

inline Plan ReadPlan(const char* table) {
  Plan plan;
  std::istringstream lines(table);
  std::string situation, move;
  while (std::getline(lines >> std::ws, situation, ':') && lines >> move) plan[situation] = move;
  return plan;
}

// A position, as a row of the plan sees it. Turning every digit d into 9 - d changes no distance,
// so one row serves a mirror image too: 1..9 takes the seat "08", and asks 7 where the row says 2.
struct Seat {
  std::string word;
  int position;
  bool mirrored;

  // What to ask at this position, when the row says `digit`.
  char Digit(char digit) const { return mirrored ? static_cast<char>('0' + '9' - digit) : digit; }
};

// Of a position's word and its mirror image, the plan uses the one that sorts first.
inline Seat SeatOf(int position, const Range& range, const std::vector<Clue>& clues) {
  std::string at_low, at_high;  // The letters of the clues that suspect each end.
  char letter = 'a';
  for (const Clue& clue : clues) {
    for (const Suspect& suspect : clue) {
      if (suspect.position != position) continue;
      if (suspect.digit == range.low) {
        at_low += letter;
      } else {
        at_high += letter;
      }
    }
    ++letter;
  }
  const auto text = [](int digit) { return static_cast<char>('0' + digit); };
  const std::string word = at_low + text(range.low) + text(range.high) + at_high;
  const std::string mirror = at_high + text(9 - range.high) + text(9 - range.low) + at_low;
  if (mirror < word) return {mirror, position, true};
  return {word, position, false};
}

struct Situation {
  std::string text;
  std::vector<Seat> seats;  // In the order of the words.
};

// The clues that name these positions and no others.
inline std::vector<Clue> CluesWithin(const Notebook& notebook, const std::vector<int>& positions) {
  const auto is_inside = [&](const Suspect& suspect) {
    return std::count(positions.begin(), positions.end(), suspect.position) > 0;
  };
  std::vector<Clue> clues;
  for (const Clue& clue : notebook.clues) {
    if (std::all_of(clue.begin(), clue.end(), is_inside)) clues.push_back(clue);
  }
  return clues;
}

// Sorting the words lets one row serve every order of the positions.
inline Situation Describe(const Notebook& notebook, const std::vector<int>& positions) {
  const std::vector<Clue> clues = CluesWithin(notebook, positions);
  Situation situation;
  for (int position : positions) {
    situation.seats.push_back(SeatOf(position, notebook.ranges[position], clues));
  }
  std::stable_sort(situation.seats.begin(), situation.seats.end(),
                   [](const Seat& one, const Seat& other) { return one.word < other.word; });
  for (const Seat& seat : situation.seats) {
    if (!situation.text.empty()) situation.text += ' ';
    situation.text += seat.word;
  }
  return situation;
}
