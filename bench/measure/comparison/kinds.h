// The two kinds of comparison, and what they share.
#pragma once

#include "bench/measure/comparison/comparison.h"
#include "bench/measure/races/games.h"

namespace digitlab {

// A submission plays in another process, so everyone plays fewer games than our strategies do
// alone.
inline constexpr int kSubmissionGames = 200;
inline constexpr double kSubmissionGameSeconds = 5;  // Of its CPU time, for the seeded secrets.

struct Comparison {
  const Problem& problem;
  Contenders contenders;
  ComparisonRequest request;
  Numbers given;  // What the request's input file holds. Its size is then the only one.

  // With no measurements, and one shape, which is named after the input.
  ProblemResults Blank() const;
  const Shape& ChosenShape() const;
  // The contenders that take this size. The others get a note on stderr.
  Contenders MeantFor(std::size_t size) const;
  // Refuses sizes that none of them takes.
  absl::Status CheckSizes() const;
  // The games that every strategy is given.
  Fixtures Games() const;
};

absl::StatusOr<ProblemResults> CompareTimes(const Comparison& comparison);
absl::StatusOr<ProblemResults> CompareGames(const Comparison& comparison, const Fixtures& fixtures);

}  // namespace digitlab
