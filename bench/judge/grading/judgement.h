// All that the judge found out about one program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/judge/grading/trial.h"
#include "bench/judge/homework/submissions.h"

namespace digitlab {

struct TestResult {
  std::optional<Verdict> verdict;  // None if time-outs ruled the test out, which counts as failed.
  double cpu_seconds = 0;
  std::size_t memory_bytes = 0;
  std::size_t queries = 0;

  bool Passed() const { return verdict == Verdict::kAC; }
};

// The first failed test, shrunk if it could be.
struct Counterexample {
  Test test;
  Outcome outcome;
  const Test* origin = nullptr;  // In the plan.
};

// The part of the right answer that lies round the first wrong number.
std::string ExpectedExcerpt(const Counterexample& example);

// At the largest size up to which the program won every game.
struct QueryCounts {
  double mean = 0;
  std::size_t worst = 0;
  // Never below `worst`, since an adversary may hold any secret. None if the adversary beat it, or
  // was not played.
  std::optional<std::size_t> adversary;
  bool lost_to_adversary = false;
};

struct Judgement {
  Submission submission;
  Verdict verdict = Verdict::kAC;  // That of the first failed test.
  std::string reason;
  std::string compiler_log;
  std::vector<std::string> warnings;
  std::string io;
  std::vector<TestResult> results;  // One for each test of the plan; none if it did not compile.
  std::optional<Counterexample> counterexample;

  int score = 0;
  std::size_t passed = 0;
  std::size_t largest_size = 0;               // It passed every test up to this size.
  double cpu_seconds = 0;                     // The most on a passed test,
  std::size_t memory_bytes = 0;               // and the same.
  std::optional<std::size_t> timed_out_size;  // Of the first test with TLE; 0 if it has no size.
  std::optional<QueryCounts> queries;
};

// Fills in the score, and the other figures that follow from the results.
void Score(const Task& task, const TestPlan& plan, Judgement& judgement);

bool FailedASample(const TestPlan& plan, const Judgement& judgement);

// What it earned in each of the plan's subtasks.
std::vector<int> PointsBySubtask(const TestPlan& plan, const Judgement& judgement);

}  // namespace digitlab
