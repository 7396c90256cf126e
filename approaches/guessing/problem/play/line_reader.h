// Reading a conversation line by line, without waiting for more than the line and without trusting
// it to end.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

#include "common/model/status.h"

namespace digitlab::guessing {

inline constexpr std::size_t kMaxLineBytes = 1000;
inline constexpr int kMaxBlankLines = 100;

class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(input) {}

  // The next line that is not blank, with no BOM and no spaces round it; nothing at the end of the
  // input. A line ends in LF, CRLF or CR. Fails on UTF-16, and beyond the limits above.
  absl::StatusOr<std::optional<std::string>> Next();

  // "standard input, line 3: ", for the line that was read last.
  std::string Place() const;

 private:
  absl::StatusOr<std::optional<std::string>> NextRaw();

  std::istream& input_;
  std::size_t line_ = 0;
  bool after_carriage_return_ = false;
};

// Writes and flushes, and reports a failed write.
absl::Status Send(std::ostream& output, const std::string& text);

}  // namespace digitlab::guessing
