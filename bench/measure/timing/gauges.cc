#include "bench/measure/timing/gauges.h"

#include <sched.h>

#include <array>
#include <cstdint>
#include <vector>

#include "bench/measure/timing/timer.h"

namespace digitlab {
namespace {

// Results files are compared by these across releases and compilers: to change one, rename it. The
// asm makes any compiler do each step.

// Each step waits for the last, so it feels only the CPU's clock.
void Chain() {
  std::uint64_t value = 3;
  for (int step = 0; step < 1'000'000; ++step) {
    value *= value;
    asm volatile("" : "+r"(value));
  }
}

// It runs as fast as a core can take instructions in, so it feels most of all a neighbour on the
// core's other thread: that can halve its speed, as it does a tight loop's.
void Crowd() {
  for (int step = 0; step < 100'000; ++step) asm volatile(".rept 200\nnop\n.endr");
}

// Too much for a core's own caches, so it feels the neighbours on the other cores.
void Sweep() {
  static std::vector<std::uint64_t> memory(std::size_t{2} << 20U, 1);
  for (std::size_t at = 0; at < memory.size(); at += 8) {
    std::uint64_t value = memory[at];
    asm volatile("" : "+r"(value));
  }
}

struct GaugeWork {
  const char* name;
  void (*run)();
};

constexpr auto kGaugeWork =
    std::to_array<GaugeWork>({{"chain", Chain}, {"crowd", Crowd}, {kMemoryGauge, Sweep}});

}  // namespace

void Gauges::Read(std::optional<int> core) {
  cpu_set_t usual;
  const bool moves = core && sched_getaffinity(0, sizeof usual, &usual) == 0;
  if (moves) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(*core, &one);
    sched_setaffinity(0, sizeof one, &one);
  }
  readings_.resize(kGaugeWork.size());
  for (std::size_t at = 0; at < kGaugeWork.size(); ++at)
    readings_[at].push_back(SecondsToRun(kGaugeWork.at(at).run));
  if (moves) sched_setaffinity(0, sizeof usual, &usual);
}

std::vector<Gauge> Gauges::Summary() const {
  std::vector<Gauge> gauges;
  gauges.reserve(readings_.size());
  for (std::size_t at = 0; at < readings_.size(); ++at)
    gauges.push_back({kGaugeWork.at(at).name, Summarise(readings_[at])});
  return gauges;
}

}  // namespace digitlab
