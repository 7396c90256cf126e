// Results go to stdout; notes and progress to stderr. Colour appears on a terminal only.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/model/status.h"

namespace digitlab {

// Writes to stdout at once, and reports a failed write.
absl::Status Print(std::string_view text);

// One line on stderr.
void Note(const std::string& message);

// Whether stdout is a terminal and NO_COLOR is not set.
bool UseColour();

// A bar on a terminal; elsewhere a line for each tenth of the work.
class Progress {
 public:
  Progress(std::string title, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Call as each of the `total` steps starts.
  void Step(const std::string& what);

 private:
  std::string title_;
  std::size_t total_;
  std::size_t started_ = 0;
  bool on_terminal_;
};

}  // namespace digitlab
