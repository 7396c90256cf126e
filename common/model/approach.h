// One line of a problem's catalog.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "common/ask.h"
#include "common/model/verdict.h"
#include "common/numbers.h"

namespace digitlab {

// Numbers in, numbers out.
using SolveFunction = Numbers (*)(const Numbers& numbers);

// Text in, text out. It returns the end of what it wrote, or nullptr to decline anything but clean,
// valid ASCII. It may read kTextPadding bytes past `end`, and `out` has as much to spare beyond the
// length of the input.
using TextFunction = char* (*)(const char* begin, const char* end, char* out);
inline constexpr std::size_t kTextPadding = 128;

// A strategy for an interactive problem.
using PlayFunction = void (*)(int k, const Ask& ask);

// The same, wherever the code behind them runs.
using Solver = std::function<Numbers(const Numbers& numbers)>;
using Player = std::function<void(int k, const Ask& ask)>;

// An approach's entry point: one of the three is set.
struct Entry {
  Entry() = default;
  explicit Entry(SolveFunction function) : solve(function) {}
  explicit Entry(TextFunction function) : solve_text(function) {}
  explicit Entry(PlayFunction function) : play(function) {}

  Solver solve;
  TextFunction solve_text = nullptr;
  Player play;
};

// The build makes one of these for each approach file, as code::<file name> in entry_points.h.
struct Code {
  const char* file = "";  // From the top of the repository; EmbeddedFile() has its text.
  Entry plain;
  Entry traced;
};

struct ApproachFile {
  std::string path;  // The end of the name by which the compiler knows it.
  std::string text;
};

struct Approach {
  std::string name;
  Code code;
  std::string idea;
  std::string cost;
  std::size_t max_size = 0;  // Past this it is too slow, or its counters overflow.
  bool core = false;         // Tables, plots and lessons lead with the core approaches.
  // What its export gets from `judge` under the classroom limits; none if it has no export.
  std::optional<Verdict> export_verdict = Verdict::kAC;
  // `solve` takes the approach with the highest `best_from` that the input's size reaches.
  std::size_t best_from = std::numeric_limits<std::size_t>::max();
  // For a strategy: the proved limit on its queries, the winning one included.
  int (*proved_bound)(int size) = nullptr;
  // The source of one that is not built in, the main file first.
  std::vector<ApproachFile> files;
  bool threaded = false;  // Whether it uses every core, through common/threads.h.
};

}  // namespace digitlab
