// What a judged program may use on one test.
#pragma once

#include <optional>
#include <string>

#include "common/problem.h"
#include "common/text/text_format.h"

namespace digitlab {

// The classroom limits, unless changed.
struct Limits {
  double seconds = 1;     // Of CPU.
  double memory_mb = 64;  // Above what an empty program in the same language takes.
  double stack_mb = 8;
  // Only a problem folder sets these.
  std::optional<double> output_mb;
  std::optional<double> code_kb;
  std::optional<double> compiler_seconds;
};

inline std::size_t BytesIn(double megabytes) {
  return static_cast<std::size_t>(megabytes * kMegabyte);
}

// The command line's words for them.
struct LimitFlags {
  std::string preset;
  std::optional<double> seconds;
  std::optional<double> memory_mb;
  std::optional<double> stack_mb;
};

// An original limit that is not known stays at its classroom value.
absl::StatusOr<Limits> ChooseLimits(const Problem& problem, const LimitFlags& flags);

// With those that the flags give one by one.
absl::StatusOr<Limits> OverrideLimits(Limits limits, const LimitFlags& flags);

std::string DescribeLimits(const Limits& limits);

// The flags that choose these limits again, each with a space before it.
std::string FlagsFor(const Limits& limits, const Limits& usual = {});

}  // namespace digitlab
