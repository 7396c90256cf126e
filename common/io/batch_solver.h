// What `solve` does for a batch problem: reads, and picks an approach. It finds any fault in the
// input before any of the answer is printed.
#pragma once

#include <optional>
#include <string>

#include "common/io/input_source.h"
#include "common/io/piecewise_solver.h"
#include "common/io/text_solver.h"
#include "common/os/files.h"
#include "common/problem.h"

namespace digitlab {

struct BatchRequest {
  const Approach* approach = nullptr;  // By default, the best for the input.
  bool strict = false;
  bool force = false;
  std::vector<const Approach*> must_agree = {};  // It may hold `approach` too.
  bool may_defer = false;  // Whether the answer may be left for Write to work out.
};

struct BatchAnswer {
  std::optional<TextAnswer> text;  // From a text-to-text approach; otherwise see `numbers`.
  Numbers numbers;
  std::string note;
  SolveInto deferred = {};  // In place of `text` and `numbers`.

  absl::Status Write(const Sink& sink) const;
};

absl::StatusOr<BatchAnswer> SolveBatch(const Problem& problem, InputSource source,
                                       const BatchRequest& request);

}  // namespace digitlab
