#include "common/os/interrupt.h"

#include <atomic>

namespace digitlab {
namespace {

std::atomic<int> pending_signal = 0;

}  // namespace

InterruptGuard::InterruptGuard(Waits waits) {
  struct sigaction remember = {};
  remember.sa_handler = [](int signal) { pending_signal = signal; };
  remember.sa_flags = waits == Waits::kGoOn ? SA_RESTART : 0;
  for (std::size_t at = 0; at < kSignals.size(); ++at) {
    sigaction(kSignals[at], nullptr, &before_[at]);
    if (before_[at].sa_handler != SIG_IGN) sigaction(kSignals[at], &remember, nullptr);
  }
}

InterruptGuard::~InterruptGuard() {
  for (std::size_t at = 0; at < kSignals.size(); ++at) {
    sigaction(kSignals[at], &before_[at], nullptr);
  }
  if (const int signal = pending_signal.exchange(0)) raise(signal);
}

bool Interrupted() { return pending_signal != 0; }

}  // namespace digitlab
