// One run of a problem folder's validator, as the package format says to make it.
#pragma once

#include <string>
#include <string_view>

#include "bench/task/tool_program.h"

namespace digitlab {

// A validator ends with one of these, and with any other status has failed.
inline constexpr int kValidatorAccepts = 42;
inline constexpr int kValidatorRejects = 43;

struct Validation {
  RunResult run;
  std::string message;  // What it left in its feedback folder, on one printable line.

  bool Said(int status) const { return run.stop == Stop::kNone && run.exit_status == status; }
};

// The test has been Loaded().
absl::StatusOr<Validation> RunValidator(const ToolProgram& validator, const Test& test,
                                        const Streams& streams);

// Why it rejects; empty if it accepts. Bad input if it did neither. `seen` is what it was given.
absl::StatusOr<std::string> RulingOf(const ToolProgram& validator, const Validation& validation,
                                     const Test& test, const std::string& seen);

// By the task's validators, or else by the test's answer.
absl::StatusOr<AnswerCheck> CheckOutput(const Task& task, const Test& test,
                                        std::string_view output);

}  // namespace digitlab
