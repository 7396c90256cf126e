// A whole program in a comparison: a person's own, or one of our approaches.
#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "bench/judge/grading/arena.h"
#include "bench/measure/comparison.h"

namespace digitlab {

struct Entrant {
  std::string name;
  const Approach* approach = nullptr;  // Null for a person's program.
  Sources sources;
  std::optional<BuiltSubmission> program;  // Refers to `sources`.
  std::string failure;                     // Why it is wrong at every size.
};

using Entrants = std::deque<Entrant>;

// Builds the entrant's sources. If they do not compile, that is its failure.
absl::Status Admit(const Arena& arena, Entrant& entrant);

// Such as "WA on tie-heavy, N = 10: number 3 of the answer should be...".
std::string FailureOn(const Problem& problem, const Test& test, const Outcome& outcome);

// For each kind of problem: the results, with the entrants among the request's approaches.
// `given` is what its input file holds.
absl::StatusOr<ProblemResults> RacePrograms(const Problem& problem,
                                            const ComparisonRequest& request,
                                            const std::optional<Test>& given, const Arena& arena,
                                            Entrants& entrants,
                                            const std::filesystem::path& digitlab);
absl::StatusOr<ProblemResults> PlayPrograms(const Problem& problem, ComparisonRequest request,
                                            const std::optional<Test>& given, const Arena& arena,
                                            Entrants& entrants);

}  // namespace digitlab
