// Carries what one of two talking programs prints to the other, and keeps a little of it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "common/os/descriptor.h"

namespace digitlab {

// The first and the last lines that a program and its referee have said.
class Talk {
 public:
  void Hear(bool from_program, std::string_view text);

  // These are for when both have ended.
  std::size_t Queries() const { return queries_; }
  std::string LastQuery() const;
  std::vector<std::string> Lines() const;  // As an Outcome has them.

 private:
  void Keep(bool from_program, const std::string& line);

  std::mutex mutex_;
  std::string query_;
  std::string reply_;
  std::string last_query_;
  std::vector<std::string> lines_;
  std::size_t queries_ = 0;
  bool cut_ = false;
};

class Relay {
 public:
  // On a thread of its own, until the speaker has closed its end, and then calls `ended`. It reads
  // on if the listener has gone, so that nobody dies of a closed pipe.
  void Run(Talk& talk, bool from_program, const std::function<void()>& ended);

  // Whether it has carried anything since the last call, or the listener may be waiting for it.
  // `listeners_pipe` is either end of `out`.
  bool IsAtWork(const Descriptor& listeners_pipe);

  Channel in;
  Channel out;

 private:
  enum class State : std::uint8_t { kWaiting, kCarrying, kDone };

  std::atomic<State> state_ = State::kWaiting;
  std::atomic<bool> moved_ = false;
};

}  // namespace digitlab
