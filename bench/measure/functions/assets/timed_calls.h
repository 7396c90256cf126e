// Times the submitted function so that it gains nothing by remembering, or by changing its input.
//
// A pass makes its own copies of some different inputs, and times one call on each. Then the whole
// process is put back as it was before it saw any of them. C++14.
#pragma once

#include <sched.h>

#include <csignal>

#include "bench/measure/functions/assets/calls.h"
#include "bench/measure/functions/assets/checkpoint.h"

namespace digitlab {

// A kTime request, kept where a checkpoint does not reach.
class TimeOrder {
 public:
  // Leaves `asked` holding no memory.
  explicit TimeOrder(HarnessMessage& asked)
      : inputs_(asked.values.size() - kTimeEnds),
        size_(8 * asked.values.size() + asked.bytes.size()),
        values_(static_cast<std::int64_t*>(
            mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
    if (values_ == MAP_FAILED) throw std::bad_alloc();
    std::copy(asked.values.begin(), asked.values.end(), values_);
    asked.bytes.copy(Bytes(), asked.bytes.size());
    const HarnessMessage emptied = std::move(asked);
  }
  TimeOrder(const TimeOrder&) = delete;
  TimeOrder& operator=(const TimeOrder&) = delete;
  ~TimeOrder() { munmap(values_, size_); }

  std::int64_t operator[](TimeValue which) const { return values_[which]; }
  std::size_t Inputs() const { return inputs_; }

  Input Copy(const Adopted& function, std::size_t input) const {
    const std::int64_t* ends = values_ + kTimeEnds;
    const std::int64_t start = input == 0 ? 0 : ends[input - 1];
    return InputFrom(function, Bytes() + start, ends[input] - start);
  }

 private:
  char* Bytes() const { return reinterpret_cast<char*>(values_ + kTimeEnds + inputs_); }

  std::size_t inputs_;
  std::size_t size_;
  std::int64_t* values_;
};

struct Pass {
  std::int64_t nanoseconds = 0;
  Answer last_answer;
};

inline Pass TimePass(const Adopted& function, const TimeOrder& order, std::size_t first,
                     std::size_t calls) {
  AllowSeconds(order[kTimeSeconds]);
  std::vector<Input> inputs;
  inputs.reserve(calls);
  for (std::size_t at = first; at < first + calls; ++at)
    inputs.push_back(order.Copy(function, at % order.Inputs()));
  // Leaves a block for the answer, warm and ready, as an earlier call would have.
  order.Copy(function, first % order.Inputs());
  Pass pass;
  pass.nanoseconds = NanosecondsToRun([&] {
    for (std::size_t at = 0; at + 1 < calls; ++at) Solve(function, inputs[at]);
    pass.last_answer = Solve(function, inputs.back());
  });
  return pass;
}

// What the clock itself adds to a pass.
inline std::int64_t ClockNanoseconds() {
  std::int64_t least = INT64_MAX;
  for (int tries = 0; tries < 100; ++tries) least = std::min(least, NanosecondsToRun([] {}));
  return least;
}

// Answers one order. Returns whether the process is as it was, and so can take another.
inline bool TimeCalls(const Adopted& function, const TimeOrder& order, const Checkpoint& start,
                      int socket) {
  using Clock = std::chrono::steady_clock;
  // Putting back may take far longer than a call, so then fewer calls stand for those asked for.
  constexpr std::chrono::milliseconds kEnough(20);
  constexpr std::int64_t kNeedsNoWarming = 500'000'000;
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(order[kTimeCore], &core);
  sched_setaffinity(0, sizeof core, &core);
  const std::int64_t clock_cost = ClockNanoseconds();
  const auto wanted = static_cast<std::size_t>(order[kTimeCalls]);
  std::size_t calls = 0;
  std::int64_t total = 0;
  Clock::time_point deadline;
  for (bool warming = order[kTimeWarmUp] != 0, done = false; !done; warming = false) {
    {
      const bool single = warming || order[kTimeOneByOne] != 0;
      const std::size_t count = single ? 1 : std::min(order.Inputs(), wanted - calls);
      const Pass pass = TimePass(function, order, calls, count);
      const bool restorable = start.CanRestore();
      if (calls == 0) deadline = Clock::now() + kEnough;
      if (!warming || !restorable || pass.nanoseconds > kNeedsNoWarming) {
        total += std::max<std::int64_t>(pass.nanoseconds - clock_cost, 1);
        calls += count;
        done = !restorable || calls == wanted || Clock::now() > deadline;
      }
      if (done) {
        const double scale = static_cast<double>(wanted) / static_cast<double>(calls);
        const std::vector<std::int64_t> values = {
            static_cast<std::int64_t>(static_cast<double>(total) * scale),
            static_cast<std::int64_t>((calls - 1) % order.Inputs()), restorable ? 1 : 0};
        SendMessage(socket, {MessageKind::kDone, values, pass.last_answer.Bytes()});
      }
      if (!restorable) return false;
    }
    start.Restore();
  }
  return true;
}

// Serves kTime requests, and no others, until the process can no longer be put back.
inline void ServeTimeOrders(const Adopted& function, int socket) {
  // A file would be a memory that no checkpoint covers.
  const rlimit nothing = {0, 0};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &nothing);
  const Checkpoint start;
  SendMessage(socket, {MessageKind::kDone, {}, {}});
  for (HarnessMessage asked{}; ReceiveMessage(socket, asked);) {
    if (!TimeCalls(function, TimeOrder(asked), start, socket)) return;
  }
}

}  // namespace digitlab
