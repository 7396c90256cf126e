// Problem folders for tests.
#pragma once

#include <map>
#include <string>

#include "bench/task/folder/problem_folder.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {

// Each text by its path.
using FolderTexts = std::map<std::string, std::string>;

inline const std::string kSumProgram = "input()\nprint(sum(map(int, input().split())))\n";
inline const std::string kSumOfTheFirstSix = "input()\nprint(sum(map(int, input().split()[:6])))\n";
inline const std::string kSumShape =
    "import random, sys\nsize, seed = map(int, sys.argv[1:])\nrandom.seed(seed)\nprint(size)\n"
    "print(*(random.randint(1, 99) for _ in range(size)))\n";

// The least that works, with one test: to add up some numbers. `more` joins it, or replaces a part.
inline FolderTexts SumFolder(FolderTexts more = {}) {
  more.insert({{"submissions/accepted/sum.py", kSumProgram},
               {"data/secret/1.in", "2\n3 4\n"},
               {"data/secret/1.ans", "7\n"}});
  return more;
}

// The same with a shape, and two subtasks.
inline FolderTexts ShapedSumFolder(FolderTexts more = {}) {
  more.insert(
      {{"shapes/random.py", kSumShape},
       {"problem.yaml", "limits:\n  time_limit: 1\n"},
       {"digitlab.yaml", "subtasks:\n- {size: 3, points: 40}\n- {size: 40, points: 60}\n"}});
  return SumFolder(more);
}

inline void WriteFolder(const std::filesystem::path& top, const FolderTexts& texts) {
  for (const auto& [name, text] : texts) RequireOk(WriteFile(top / name, text));
}

}  // namespace digitlab
