#include "common/os/interrupt.h"

#include <array>
#include <atomic>
#include <mutex>

namespace digitlab {
namespace {

constexpr std::array kGuardedSignals = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
std::array<struct sigaction, kGuardedSignals.size()> unguarded_actions;
std::mutex guards_mutex;
int guards = 0;
std::atomic<int> pending_signal = 0;
std::atomic<int> pending_pipe_signal = 0;

}  // namespace

InterruptGuard::InterruptGuard(Waits waits) {
  const std::scoped_lock lock(guards_mutex);
  if (guards++ > 0) return;
  struct sigaction remember = {};
  remember.sa_handler = [](int signal) {
    (signal == SIGPIPE ? pending_pipe_signal : pending_signal) = signal;
  };
  remember.sa_flags = waits == Waits::kGoOn ? SA_RESTART : 0;
  for (std::size_t at = 0; at < kGuardedSignals.size(); ++at) {
    sigaction(kGuardedSignals[at], nullptr, &unguarded_actions[at]);
    if (unguarded_actions[at].sa_handler == SIG_IGN) continue;
    sigaction(kGuardedSignals[at], &remember, nullptr);
  }
}

InterruptGuard::~InterruptGuard() {
  const std::scoped_lock lock(guards_mutex);
  if (--guards > 0) return;
  for (std::size_t at = 0; at < kGuardedSignals.size(); ++at) {
    sigaction(kGuardedSignals[at], &unguarded_actions[at], nullptr);
  }
  if (const int signal = pending_signal.exchange(0)) raise(signal);
  if (const int signal = pending_pipe_signal.exchange(0)) raise(signal);
}

bool Interrupted() { return pending_signal != 0; }

}  // namespace digitlab
