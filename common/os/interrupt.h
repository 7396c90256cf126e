// Lets Ctrl-C unwind the judge, so that it leaves no process and no scratch folder behind.
#pragma once

#include <array>
#include <csignal>

namespace digitlab {

// While one exists, a signal to stop only makes Interrupted() true. It takes its usual effect when
// the guard goes out of scope.
class InterruptGuard {
 public:
  // Whether the signal also ends a wait, as for a person's typing.
  enum class Waits : bool { kGoOn, kEnd };

  InterruptGuard() : InterruptGuard(Waits::kGoOn) {}
  explicit InterruptGuard(Waits waits);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

 private:
  static constexpr std::array kSignals = {SIGINT, SIGTERM, SIGHUP};
  std::array<struct sigaction, kSignals.size()> before_{};
};

bool Interrupted();

}  // namespace digitlab
