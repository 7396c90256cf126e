// Timing and weighing a whole program, on files too large to leave lying about.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

class OpenFile {
 public:
  // In the temporary folder, but with no name: it is gone even after a Ctrl-C.
  static absl::StatusOr<OpenFile> Scratch();
  static absl::StatusOr<OpenFile> DevNull();

  explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
  OpenFile(OpenFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  OpenFile& operator=(OpenFile&& other) = delete;
  ~OpenFile();

  int Descriptor() const { return descriptor_; }
  absl::StatusOr<std::string> Text() const;

 private:
  int descriptor_;
};

using CommandLine = std::vector<std::string>;

// By the wall clock, from start to exit. Any exit status but 0 is an error.
absl::StatusOr<double> ProcessSeconds(const CommandLine& command, const OpenFile& input,
                                      const OpenFile& output);

// The most resident memory that it has held by the time it prints the end of its answer, which
// must be longer than a pipe holds.
absl::StatusOr<std::size_t> ProcessPeakBytes(const CommandLine& command, const OpenFile& input);

}  // namespace digitlab
