#include "bench/judge/grading/relay.h"

#include <poll.h>
#include <sys/ioctl.h>

#include <array>
#include <csignal>

#include "absl/strings/ascii.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kLongestKeptLine = 400;
constexpr std::size_t kLinesAtEachEnd = 6;

bool HasNews(const Descriptor& pipe, int wait_milliseconds) {
  pollfd end = {pipe.Get(), POLLIN, 0};
  return poll(&end, 1, wait_milliseconds) > 0;
}

}  // namespace

void Talk::Hear(bool from_program, std::string_view text) {
  const std::scoped_lock lock(mutex_);
  std::string& line = from_program ? query_ : reply_;
  for (const char letter : text) {
    if (letter != '\n' && line.size() < kLongestKeptLine) line += letter;
    if (letter != '\n') continue;
    absl::StripAsciiWhitespace(&line);
    if (!line.empty()) Keep(from_program, line);
    line.clear();
  }
}

void Talk::Keep(bool from_program, const std::string& line) {
  if (from_program) {
    ++queries_;
    last_query_ = line;
  }
  lines_.push_back((from_program ? "> " : "< ") + line);
  if (lines_.size() <= 2 * kLinesAtEachEnd) return;
  lines_.erase(lines_.begin() + kLinesAtEachEnd);
  cut_ = true;
}

std::string Talk::LastQuery() const { return Printable(last_query_, 60); }

std::vector<std::string> Talk::Lines() const {
  std::vector<std::string> lines;
  lines.reserve(lines_.size() + 1);
  for (const std::string& line : lines_) lines.push_back(Printable(line, 70));
  if (cut_) lines.insert(lines.begin() + kLinesAtEachEnd, "…");
  return lines;
}

void Relay::Run(Talk& talk, bool from_program, const std::function<void()>& ended) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  std::array<char, 65536> block{};
  while (true) {
    // The state changes before the pipe is emptied, so that one of the two always shows the work.
    HasNews(in.reader, -1);
    state_ = State::kCarrying;
    const ssize_t got = read(in.reader.Get(), block.data(), block.size());
    if (got <= 0) break;
    const std::string_view text(block.data(), static_cast<std::size_t>(got));
    talk.Hear(from_program, text);
    WriteAll(out.writer.Get(), text, "a program").IgnoreError();
    moved_ = true;
    state_ = State::kWaiting;
  }
  talk.Hear(from_program, "\n");
  ended();
  state_ = State::kDone;
}

bool Relay::IsAtWork(const Descriptor& listeners_pipe) {
  const bool has_work =
      state_ != State::kDone && (HasNews(in.reader, 0) || state_ == State::kCarrying);
  int unread = 0;
  ioctl(listeners_pipe.Get(), FIONREAD, &unread);
  return moved_.exchange(false) || (has_work && unread == 0);
}

}  // namespace digitlab
