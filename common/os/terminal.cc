#include "common/os/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_format.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr const char* kEraseLine = "\r\033[K";
std::atomic<bool> bar_is_showing = false;  // Any thread may write a note.

void EraseBar() {
  if (bar_is_showing.exchange(false)) std::cerr << kEraseLine;
}

}  // namespace

absl::Status Print(std::string_view text) {
  EraseBar();
  std::cout.flush();
  return WriteAll(STDOUT_FILENO, text, "standard output");
}

void Note(const std::string& message) {
  EraseBar();
  std::cerr << message + "\n";
}

bool UseColour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == '\0');
}

Progress::Progress(std::string title, std::size_t total)
    : title_(std::move(title)),
      total_(std::max<std::size_t>(total, 1)),
      on_terminal_(isatty(STDERR_FILENO) == 1) {}

Progress::~Progress() { EraseBar(); }

void Progress::Step(const std::string& what) {
  const std::size_t done = std::min(started_++, total_ - 1);
  if (on_terminal_) {
    constexpr std::size_t kWidth = 20;
    std::string bar;
    for (std::size_t at = 0; at < kWidth; ++at) bar += at < done * kWidth / total_ ? "█" : "░";
    // A line that wrapped could not be erased.
    const std::string line = absl::StrFormat("%s %s %d/%d %s", title_, bar, done + 1, total_, what);
    std::cerr << kEraseLine + Printable(line, 78);
    bar_is_showing = true;
  } else if (done == 0 || done * 10 / total_ != (done - 1) * 10 / total_) {
    Note(absl::StrFormat("%s %d/%d: %s", title_, done + 1, total_, Printable(what)));
  }
}

}  // namespace digitlab
