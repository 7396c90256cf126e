// The two kinds of comparison, and what they share. Their requests have had their input file read.
#pragma once

#include "bench/measure/comparison/comparison.h"
#include "bench/measure/games.h"

namespace digitlab {

// A submission plays in another process, so everyone plays fewer games than our strategies do
// alone.
inline constexpr int kSubmissionGames = 200;
inline constexpr double kSubmissionGameSeconds = 5;  // Of its CPU time, for the seeded secrets.

absl::StatusOr<ProblemResults> CompareTimes(const Problem& problem,
                                            const ComparisonRequest& request);
absl::StatusOr<ProblemResults> CompareGames(const Problem& problem,
                                            const ComparisonRequest& request);

// With no measurements, and one shape, which is named after the input.
ProblemResults BlankComparison(const Problem& problem, const ComparisonRequest& request);

const Shape& ShapeCompared(const Problem& problem, const ComparisonRequest& request);

// The request's approaches that take this size. The others get a note on stderr.
std::vector<const Approach*> MeantFor(const Problem& problem, const ComparisonRequest& request,
                                      std::size_t size);

// The games that every strategy is given.
Fixtures FixturesFor(const Problem& problem, const ComparisonRequest& request);

}  // namespace digitlab
