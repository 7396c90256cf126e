// Runs one program to its end, and stops it if it passes a limit.
//
// No limit rests on the clock, which a busy machine would stretch: the judge counts CPU time, and
// the moments at which the program is asleep although the judge owes it nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "bench/run/sandbox/sandbox.h"

namespace digitlab {

enum class Stop : std::uint8_t {
  kNone,  // It ended by itself.
  kTime,
  kMemory,
  kProcesses,
  kAsleep,
  kWaitingForInput,
  kListener,
  kDisk,   // Its files are too large, in all.
  kFiles,  // They are too many.
};

struct RunResult {
  Stop stop = Stop::kNone;
  int exit_status = 0;
  int signal = 0;
  double cpu_seconds = 0;
  std::size_t peak_bytes = 0;
  std::string errors;  // The start and the end of what it wrote to stderr.

  bool Succeeded() const { return stop == Stop::kNone && exit_status == 0 && signal == 0; }
};

// What the program at the other end of a run's pipes is doing.
enum class Partner : std::uint8_t { kWaiting, kBusy, kHasHadEnough };

struct Streams {
  int input = -1;   // /dev/null, if not given.
  int output = -1;  // The same.
  // For a conversation: the far end of `output`, and who hears what comes. False ends the run.
  int heard = -1;
  std::function<bool(std::string_view text)> listener;
  // For a talk with another program. It is told at each tick whether this one is asleep.
  std::function<Partner(bool asleep)> partner;
  std::function<void()> started;  // From then on the program has its own copies of the streams.
};

// Runs in the home's box, as it is. Fails only if the machine does, or on Ctrl-C.
absl::StatusOr<RunResult> RunProgram(const Sandbox& sandbox, const Home& home, const Launch& launch,
                                     const Streams& streams = {});

}  // namespace digitlab
