// What goes back to Moodle: its worksheet filled in, and the feedback under the names that it
// reads.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "bench/judge/feedback/leaderboard.h"
#include "bench/judge/homework/worksheet.h"

namespace digitlab {

struct Gradebook {
  std::string grades;
  std::map<std::string, std::string> feedback;  // By the file's name in the zip.
  std::vector<std::string> notes;               // Of the grades that were left alone, or replaced.
};

// A student gets their best attempt's grade. One with nothing to judge gets the lowest, unless they
// have a grade already, or work that matches nobody may be theirs.
Gradebook FillGradebook(const Leaderboard& board, Worksheet sheet);

}  // namespace digitlab
