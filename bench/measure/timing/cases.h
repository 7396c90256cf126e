// One approach on one shape and size of input: what the benchmark program, `bench` and `compare`
// all check, and then time.
#pragma once

#include <functional>
#include <string>

#include "bench/measure/timing/input_pool.h"
#include "bench/measure/timing/timer.h"
#include "common/model/results.h"
#include "common/problem.h"

namespace digitlab {

// One run that gave the right answer.
struct Checked {
  double seconds = 0;
  std::size_t peak_bytes = 0;
};

// The statuses of its functions are WrongAnswer where the fault is the case's own.
struct Case {
  Measurement row;
  Job job;
  std::function<absl::StatusOr<Checked>(std::size_t input)> check;
  // For a case in another process, in place of the job's `run`: see Job::run_elsewhere.
  std::function<absl::StatusOr<double>(std::size_t input, std::int64_t times)> time;
};

inline bool IsTextToText(const Approach& approach) {
  return approach.code.plain.solve_text != nullptr;
}

// A case's name is this, a slash and its size.
std::string CaseFamily(const Problem& problem, const std::string& approach,
                       const std::string& shape);

// With its name, and no work yet.
Case BlankCase(const Problem& problem, Measurement row, std::size_t inputs);

// In this process. The arguments must outlive the case.
Case ApproachCase(const Problem& problem, const Approach& approach, Scope scope, InputPool& pool);

// Checks inputs for about this long, which also warms the case up. Its job then goes round those
// alone, and its row has a rough time.
absl::Status CheckCase(Case& checked, double seconds);

// What is wrong with an answer, or nothing.
std::string Mismatch(const Numbers& answer, const Numbers& right);

}  // namespace digitlab
