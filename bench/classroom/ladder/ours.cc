#include "bench/classroom/ladder/ours.h"

#include "absl/strings/str_cat.h"
#include "bench/export/export.h"
#include "common/os/embedded.h"

namespace digitlab::classroom {

absl::StatusOr<std::vector<Runner>> OurRunners(const ServedProblem& problem, CurveScope scope) {
  std::vector<Runner> runners;
  if (problem.folder) {
    for (const FolderProgram& program : problem.folder->Contents().programs) {
      if (program.IsApproach())
        runners.push_back({program.name, program.sources, problem.max_size, !program.IsAccepted()});
    }
    return runners;
  }
  const bool whole = scope != CurveScope::kSolve;
  for (const Approach& approach : problem.built_in->approaches) {
    // Only an export meets a whole program on equal terms.
    if (!approach.core || (whole && !approach.export_verdict)) continue;
    ASSIGN_OR_RETURN(std::string text,
                     whole ? ExportApproach(*problem.built_in, approach, Io::kConsole)
                           : EmbeddedFile(approach.code.file));
    runners.push_back(
        {approach.name, OurSource(Language::kCpp, std::move(text)), problem.max_size});
  }
  return runners;
}

absl::StatusOr<Curves> ShownCurves(const Store& store, const ServedProblem& problem,
                                   CurveScope scope) {
  ASSIGN_OR_RETURN(Curves curves, store.OurCurves(problem.name, scope));
  if (!store.CurrentRound().held_back.contains(problem.name)) return curves;
  Curves numbered;
  for (const ServedApproach& approach : problem.approaches) {
    if (curves.contains(approach.name))
      numbered.emplace(absl::StrCat("ours ", numbered.size() + 1), curves[approach.name]);
  }
  return numbered;
}

}  // namespace digitlab::classroom
