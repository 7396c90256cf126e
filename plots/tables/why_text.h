// What `compare --why` adds.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "plots/analysis.h"

namespace digitlab {

struct CountKind {
  const char* key;  // In JSON.
  const char* name;
  std::uint64_t Counts::* count;
  double cycles;  // Roughly what one costs, for saying which difference weighs most.
};

// An allocation's instructions are among the instructions too.
inline constexpr std::array<CountKind, 4> kCountKinds = {
    {{"instructions", "instructions", &Counts::instructions, 0.4},
     {"branch_misses", "wrongly guessed branches", &Counts::branch_misses, 15},
     {"cache_misses", "cache misses", &Counts::cache_misses, 4},
     {"allocations", "allocations", &Counts::allocations, 80}}};

// A whole program's allocations are not counted.
inline std::span<const CountKind> CountKindsFor(bool whole_program) {
  return std::span(kCountKinds).first(whole_program ? 3 : 4);
}

inline std::span<const CountKind> CountKindsOf(const ProblemResults& problem) {
  return CountKindsFor(problem.folder);
}

inline constexpr const char* kCountsAreModelled =
    "Counted by Valgrind: its caches and its guesses at branches are a model, not this CPU";

// The count that best explains why one takes so much longer; null if none does.
const CountKind* LikeliestCause(const Counts& slower, const Counts& faster, double gap_seconds);

// The rows that have counts, the fastest first.
TimeRows CountedRows(const ProblemResults& problem, std::size_t size, Scope scope);

// For each size, a table, and a sentence on each approach against the next faster one.
std::string WhyText(const ProblemResults& problem);

}  // namespace digitlab
