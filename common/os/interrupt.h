// Lets Ctrl-C unwind a command, so that it leaves no process and no scratch folder behind.
#pragma once

#include <csignal>

namespace digitlab {

// While one exists, a signal to stop only makes Interrupted() true, and a closed pipe only fails a
// write. Either takes its usual effect when the last guard has gone.
class InterruptGuard {
 public:
  // Whether the signal also ends a wait, as for a person's typing. The first guard decides.
  enum class Waits : bool { kGoOn, kEnd };

  InterruptGuard() : InterruptGuard(Waits::kGoOn) {}
  explicit InterruptGuard(Waits waits);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

bool Interrupted();

}  // namespace digitlab
