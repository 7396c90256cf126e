// Whole process against whole process. Our approaches run as their exports, compiled and confined
// exactly as a person's program is.
#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/export/export.h"
#include "bench/measure/programs/entrant.h"
#include "bench/measure/results/blank_results.h"
#include "bench/measure/timing/timer.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kProgramRounds = 11;
constexpr double kSecondsForEachProgram = 1.5;

// Large enough to dwarf a process's start, yet within easy reach of every core approach.
std::size_t SizeBeyondStartUp(const Problem& problem) {
  std::size_t size = 1'000'000;
  for (const Approach& approach : problem.approaches) {
    if (approach.core) size = std::min(size, approach.max_size / 5);
  }
  return std::max(size, problem.max_size);
}

// A program can be right on the one input that is timed, and still be wrong.
absl::Status Qualify(const TestPlan& plan, Entrant& entrant) {
  for (const Test& test : plan.tests) {
    if (!entrant.failure.empty()) break;
    ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*entrant.program, test));
    if (!outcome.Passed()) entrant.failure = FailureOn(entrant.program->problem, test, outcome);
  }
  return absl::OkStatus();
}

absl::Status AdmitApproach(const Problem& problem, const Arena& arena, const Sandbox& unconfined,
                           const std::filesystem::path& digitlab, Entrant& entrant) {
  if (entrant.approach->export_verdict) {
    ASSIGN_OR_RETURN(std::string source, ExportApproach(problem, *entrant.approach, Io::kConsole));
    entrant.sources = OneSource(Language::kCpp, std::move(source));
    return Admit(arena, entrant);
  }
  ASSIGN_OR_RETURN(Home home, Home::Make());
  entrant.sources = OneSource(Language::kExecutable, "");
  Built built{std::move(home), {digitlab, "solve", problem.name, "--approach", entrant.name}};
  entrant.program.emplace(
      BuiltSubmission{problem, unconfined, entrant.sources, std::move(built), arena.TestLimits()});
  return absl::OkStatus();
}

void NoteTheTerms(const ComparisonRequest& request) {
  std::vector<std::string> through_solve;
  for (const Approach* approach : request.approaches) {
    if (!approach->export_verdict) through_solve.push_back(approach->name);
  }
  Note(
      "note: times are CPU time from start to exit. Our approaches run as their exports, with "
      "scanf and printf.");
  if (through_solve.empty()) return;
  Note(
      "note: having no export, these run as `digitlab solve`, which starts slower and reads "
      "faster: " +
      absl::StrJoin(through_solve, ", "));
}

struct Runner {
  Entrant& entrant;
  Measurement row;
  std::vector<double> seconds = {};
  double spent = 0;
};

// In turns, so that a busy spell falls on all alike. Every answer is checked.
absl::StatusOr<std::vector<Measurement>> RaceOn(const Problem& problem, const Test& test,
                                                Entrants& entrants) {
  const std::size_t size = test.input.size();
  std::vector<Runner> runners;
  for (Entrant& entrant : entrants) {
    if (entrant.approach != nullptr && size > entrant.approach->max_size) {
      Note("note: " + Message(CheckSize(problem, *entrant.approach, size)));
      continue;
    }
    runners.push_back({entrant, {entrant.name, Scope::kProcess, test.name, size}});
    runners.back().row.failure = entrant.failure;
  }
  for (int round = 0; round < kProgramRounds; ++round) {
    for (Runner& runner : runners) {
      const double allowed = kSecondsForEachProgram * (round < 3 ? 3 : 1);
      if (!runner.row.failure.empty() || runner.spent > allowed) continue;
      ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*runner.entrant.program, test));
      if (!outcome.Passed()) runner.row.failure = FailureOn(problem, test, outcome);
      runner.spent += runner.seconds.emplace_back(outcome.cpu_seconds);
    }
  }
  std::vector<Measurement> rows;
  for (Runner& runner : runners) {
    if (runner.row.failure.empty()) runner.row.timing = Summarise(runner.seconds);
    rows.push_back(std::move(runner.row));
  }
  return rows;
}

// Nobody asked for this size, and a program whose arrays fit the statement is not wrong.
bool ExcuseFailuresBeyondStatement(const Problem& problem, const Entrants& entrants,
                                   std::vector<Measurement>& rows) {
  return 0 < std::erase_if(rows, [&](const Measurement& row) {
           const Entrant& entrant = *std::ranges::find(entrants, row.name, &Entrant::name);
           if (row.failure.empty() || !entrant.failure.empty() || entrant.approach) return false;
           Note(absl::StrFormat(
               "note: %s is right up to the statement's %s = %s, so it is timed only there, where "
               "start-up counts for much. Beyond that it got %s",
               row.name, problem.size_name, WithCommas(problem.max_size), row.failure));
           return true;
         });
}

}  // namespace

absl::StatusOr<ProblemResults> RacePrograms(const Problem& problem,
                                            const ComparisonRequest& request,
                                            const std::optional<Test>& given, const Arena& arena,
                                            Entrants& entrants,
                                            const std::filesystem::path& digitlab) {
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(problem, {}));
  ASSIGN_OR_RETURN(const Sandbox unconfined, Sandbox::MakeUnconfined());
  for (const Approach* approach : request.approaches)
    entrants.push_back({approach->name, approach});
  RETURN_IF_ERROR(ForEachInParallel(entrants.size(), [&](std::size_t at) {
    Entrant& entrant = entrants[at];
    return entrant.approach ? AdmitApproach(problem, arena, unconfined, digitlab, entrant)
                            : Qualify(plan, entrant);
  }));
  NoteTheTerms(request);

  ProblemResults results = BlankResults(problem);
  const Shape& shape = request.shape != nullptr ? *request.shape : problem.shapes.front();
  results.shapes = {given ? given->name : shape.name};
  std::vector<Measurement>& all = results.batch->measurements;
  const auto race = [&](std::size_t size) -> absl::Status {
    ASSIGN_OR_RETURN(
        const auto rows,
        RaceOn(problem, given ? *given : GenerateTest(problem, shape, size, request.seed),
               entrants));
    all.insert(all.end(), rows.begin(), rows.end());
    return absl::OkStatus();
  };
  if (given) {
    RETURN_IF_ERROR(race(given->input.size()));
  } else if (!request.sizes.empty()) {
    for (const std::size_t size : request.sizes) RETURN_IF_ERROR(race(size));
  } else {
    const std::size_t size = SizeBeyondStartUp(problem);
    RETURN_IF_ERROR(race(size));
    if (size > problem.max_size && ExcuseFailuresBeyondStatement(problem, entrants, all)) {
      RETURN_IF_ERROR(race(problem.max_size));
    }
  }
  return results;
}

}  // namespace digitlab
