#pragma once

#include <deque>
#include <optional>

#include "bench/compat/trial.h"
#include "bench/measure/programs/whole_programs.h"

namespace digitlab {

struct Entrant {
  std::string name;
  const Approach* approach = nullptr;
  Sources sources;
  std::optional<BuiltSubmission> contestant;
  std::string failure;
};

using Entrants = std::deque<Entrant>;

inline absl::Status Admit(const Arena& arena, Entrant& entrant) {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(entrant.sources));
  if (!program.built.failure.empty()) entrant.failure = "CE: " + program.built.failure;
  entrant.contestant.emplace(std::move(program));
  return absl::OkStatus();
}

namespace compat {

inline std::vector<NamedSubmission> Named(Entrants& entrants) {
  std::vector<NamedSubmission> named;
  for (Entrant& each : entrants) named.push_back({each.name, &*each.contestant, each.failure});
  return named;
}

inline ComparisonRequest WithGiven(ComparisonRequest request, const std::optional<Test>& given) {
  if (!given) return request;
  request.given = given->input;
  request.sizes = {given->input.size()};
  if (request.input_file.empty()) request.input_file = given->name;
  return request;
}

}  // namespace compat

inline absl::StatusOr<ProblemResults> RacePrograms(const Problem& problem,
                                                   const ComparisonRequest& request,
                                                   const std::optional<Test>& given,
                                                   const Arena& arena, Entrants& entrants,
                                                   const std::filesystem::path& digitlab) {
  return TimeWholePrograms(problem, compat::WithGiven(request, given), arena,
                           compat::Named(entrants), digitlab);
}

inline absl::StatusOr<ProblemResults> PlayPrograms(const Problem& problem,
                                                   const ComparisonRequest& request,
                                                   const std::optional<Test>& given,
                                                   const Arena& arena, Entrants& entrants) {
  return PlayWholePrograms(problem, compat::WithGiven(request, given), arena,
                           compat::Named(entrants));
}

}  // namespace digitlab
