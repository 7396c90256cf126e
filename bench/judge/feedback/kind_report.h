// All that the leaderboard and the feedback say in one way for a batch problem, and in another for
// an interactive one.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/feedback/leaderboard.h"
#include "bench/judge/grading/judgement.h"
#include "common/text/table.h"

namespace digitlab {

struct KindReport {
  std::string test_noun;
  std::vector<Column> board_columns;  // After those that every leaderboard has.
  std::vector<std::string> (*board_cells)(const Leaderboard& board, const Judgement& judgement);
  std::vector<Column> test_columns;  // The same, for a program's table of tests.
  std::vector<std::string> (*test_cells)(const TestResult& result);
  std::string (*example_fields)(const Counterexample& example);
  std::string (*example_to_copy)(const Test& test);
  // Completes `judge`, a command, so that it runs only this example. `gen` starts one that makes
  // tests.
  std::string (*replay)(const Counterexample& example, const std::string& judge,
                        const std::string& gen);
};

const KindReport& ReportFor(const Task& task);

// One labelled line of a program's findings.
std::string Field(const std::string& label, const std::string& text);

// The CPU time and the memory.
std::vector<std::string> UsageCells(double cpu_seconds, std::size_t memory_bytes);

}  // namespace digitlab
