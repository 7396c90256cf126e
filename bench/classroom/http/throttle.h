// Holds each of many callers to a rate.
#pragma once

#include <algorithm>
#include <chrono>
#include <map>

#include "bench/classroom/quotas.h"

namespace digitlab::classroom {

// Not for two threads at once.
template <typename Caller>
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Throttle(Rate rate) : burst_(rate.burst), pause_(rate.pause_seconds) {}

  // 0 if the caller may go ahead.
  int SecondsToWait(const Caller& caller, Clock::time_point now = Clock::now()) const {
    const auto found = paid_off_.find(caller);
    if (found == paid_off_.end()) return 0;
    const auto wait = found->second - now - (burst_ - 1) * pause_;
    return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(wait).count()));
  }

  void Count(const Caller& caller, Clock::time_point now = Clock::now()) {
    std::erase_if(paid_off_, [&](const auto& entry) { return entry.second <= now; });
    paid_off_.try_emplace(caller, now).first->second += pause_;
  }

  void Forgive(const Caller& caller) { paid_off_.erase(caller); }

 private:
  int burst_;
  std::chrono::seconds pause_;
  std::map<Caller, Clock::time_point> paid_off_;  // When its whole burst is back.
};

}  // namespace digitlab::classroom
