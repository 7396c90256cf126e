// A problem folder's shape or validator: built once, and confined like any stranger's program.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bench/run/compile/build.h"
#include "bench/run/sandbox/run.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab {

// Its failures are bad input, and never a verdict. Any thread may use it.
class ToolProgram {
 public:
  static absl::StatusOr<std::shared_ptr<const ToolProgram>> Make(const Sandbox& sandbox,
                                                                 const ProblemFolder& folder,
                                                                 const FolderProgram& program);
  ToolProgram(const Sandbox& sandbox, std::string file, const Limits& limits, Built built)
      : sandbox_(sandbox), file_(std::move(file)), limits_(limits), built_(std::move(built)) {}

  // Each run has one of its own, so that none finds what another left.
  absl::StatusOr<Home> FreshHome() const;

  absl::StatusOr<RunResult> Run(const Home& home, const std::vector<std::string>& arguments,
                                const Streams& streams) const;

  // Names its file, and says how the run ended. `when` is such as "on secret/1".
  absl::Status Fault(const RunResult& run, const std::string& when) const;
  const std::string& File() const { return file_; }

 private:
  const Sandbox& sandbox_;
  std::string file_;
  Limits limits_;
  Built built_;
};

// The fault of a shape that does not repeat itself.
absl::Status TwoInputs(const ToolProgram& shape, std::size_t size, std::uint64_t seed);

// What a shape prints for a size and a seed. DeadlineExceeded if that takes too long or is too
// large, and otherwise bad input.
absl::StatusOr<std::string> RunShape(const ToolProgram& shape, std::size_t size,
                                     std::uint64_t seed);

}  // namespace digitlab
