// One program on one test: the run, and its verdict.
#pragma once

#include <optional>
#include <string>

#include "bench/run/compile/build.h"
#include "bench/run/sandbox/run.h"
#include "bench/task/task.h"

namespace digitlab {

// A program that is ready to be tried.
struct BuiltSubmission {
  const Task& task;
  const Sandbox& sandbox;
  const Sources& sources;
  Built built;
  Limits limits;
  std::size_t empty_bytes = 0;  // The memory that an empty program takes, which is not counted.
  // What its runs have shown of a batch program, so that it need not be tried twice on every test.
  bool needs_no_file = false;
  std::optional<bool> needs_console;
};

struct Outcome {
  Verdict verdict = Verdict::kAC;
  std::string reason;
  std::string warning;
  bool timed_out = false;  // It used up its time, whatever the verdict.
  bool crashed = false;    // A signal of its own making ended it.
  double cpu_seconds = 0;
  std::size_t memory_bytes = 0;
  std::string errors;

  std::string io;            // For a batch program: where its answer was found, if anywhere.
  std::string got;           // An excerpt of that answer,
  std::size_t position = 0;  // round this number.
  Game game;                 // For an interactive program: its game against a Referee,
  // or the first and last lines of its talk with a folder's referee, each after "> " if it is the
  // program's, or else after "< ".
  std::vector<std::string> talk;
  std::size_t queries = 0;  // In either case. With a folder's referee, every line that it printed.

  bool read_console = false;  // For a batch program.
  std::string opening;        // The start of a wrong answer, for BlindOutputWatch.

  bool Passed() const { return verdict == Verdict::kAC; }
};

// These fail only if the machine does, or as bad input if a problem folder's validator does.
absl::StatusOr<Outcome> TryTest(BuiltSubmission& program, const Test& test);
absl::StatusOr<Outcome> TryGame(BuiltSubmission& program, Referee& referee);

// Runs a batch program for its answer, and judges only how it ended.
absl::StatusOr<Outcome> TakeAnswer(BuiltSubmission& program, const Test& test, std::string& answer);

// For the kinds of trial. A test has been Loaded().
absl::StatusOr<Outcome> TryBatch(BuiltSubmission& program, const Test& test);
absl::StatusOr<Outcome> TryAgainstValidator(BuiltSubmission& program, const Test& test);

// A program's output may be this much longer than the right answer.
inline constexpr std::size_t kSpareOutputBytes = std::size_t{8} << 20U;

Launch LaunchFor(const BuiltSubmission& program, std::size_t answer_bytes);

// The verdict that the way in which it ended earns, whatever it printed.
Outcome JudgeEnding(const BuiltSubmission& program, const RunResult& run);

}  // namespace digitlab
