// Whole process against whole process. Our approaches run as their exports, compiled and confined
// exactly as a person's program is.
#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/export/export.h"
#include "bench/measure/comparison/whole_programs.h"
#include "bench/measure/contenders/recipes.h"
#include "bench/measure/races/race.h"
#include "bench/measure/timing/gauges.h"
#include "bench/task/problem_tests.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr Pace kProgramPace = {.repetitions = 11, .min_repetitions = 3, .seconds_each = 1.5};

// Large enough to dwarf a process's start, yet within easy reach of every core approach.
std::size_t SizeBeyondStartUp(const Problem& problem) {
  std::size_t size = 1'000'000;
  for (const Approach& approach : problem.approaches) {
    if (approach.core) size = std::min(size, approach.max_size / 5);
  }
  return std::max(size, problem.max_size);
}

bool HasExport(const Contender* rival) {
  return rival->Billed().approach.export_verdict.has_value();
}

// Each rival as a program: its export, or else `digitlab solve`.
absl::Status BuildRivals(const Comparison& comparison, const Arena& arena,
                         const Sandbox& unconfined, const std::filesystem::path& digitlab,
                         std::deque<WholeProgram>& programs) {
  const Problem& problem = comparison.problem;
  for (const Contender* rival : comparison.contenders) {
    if (HasExport(rival)) {
      ASSIGN_OR_RETURN(std::string source,
                       ExportApproach(problem, rival->Billed().approach, Io::kConsole));
      programs.emplace_back(rival->Billed(), arena, OurSource(Language::kCpp, std::move(source)));
    } else {
      programs.emplace_back(rival->Billed(), arena, OneSource(Language::kExecutable, ""))
          .Adopt({digitlab, "solve", problem.name, "--approach", rival->Name()}, unconfined);
    }
  }
  return ForEachInParallel(programs.size(), [&](std::size_t at) {
    if (HasExport(&programs[at])) programs[at].Build();
    return MachineFault({&programs[at]});
  });
}

Contenders PointersTo(std::deque<WholeProgram>& programs) {
  Contenders contenders;
  for (WholeProgram& program : programs) contenders.push_back(&program);
  return contenders;
}

void NoteTheTerms(const Contenders& rivals) {
  std::vector<std::string> through_solve;
  for (const Contender* rival : rivals) {
    if (!HasExport(rival)) through_solve.push_back(rival->Name());
  }
  Note(std::string("note: times are CPU time from start to exit.") +
       (rivals.empty()
            ? ""
            : " Our approaches run as their exports, with scanf and printf, built at -O2 as the "
              "judge builds. To time solve alone, name your file in --approach."));
  if (through_solve.empty()) return;
  Note(
      "note: having no export, these run as `digitlab solve`, which starts slower and reads "
      "faster: " +
      absl::StrJoin(through_solve, ", "));
}

// Nobody asked for this size, and a program whose arrays fit the statement is not wrong.
bool ExcuseFailuresBeyondStatement(const Task& task, const Contenders& programs,
                                   std::vector<Measurement>& rows) {
  return 0 < std::erase_if(rows, [&](const Measurement& row) {
           const auto found = std::ranges::find(programs, row.name, &Contender::Name);
           if (row.failure.empty() || found == programs.end() || !(*found)->Fault().ok())
             return false;
           Note(absl::StrFormat(
               "note: %s is right up to the statement's %s = %s, so it is timed only there, where "
               "start-up counts for much. Beyond that it got %s",
               row.name, task.size_name, WithCommas(task.max_size), row.failure));
           return true;
         });
}

absl::Status RaceOn(Test test, const Arena& arena, const Contenders& contenders, Gauges& gauges,
                    std::vector<Measurement>& rows) {
  if (ReferenceProgram* reference = arena.Reference()) RETURN_IF_ERROR(reference->Answer(test));
  InputPool pool(std::move(test));
  Race race(arena.TheTask().size_name, kProgramPace.repetitions);
  for (Contender* contender : contenders)
    RETURN_IF_ERROR(race.Enter(*contender, pool, kProgramPace));
  RETURN_IF_ERROR(race.Run([&](int /*round*/) { gauges.Read(); }));
  rows.insert(rows.end(), race.Rows().begin(), race.Rows().end());
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ProblemResults> TimeWholePrograms(const Comparison& comparison, const Arena& arena,
                                                 std::deque<WholeProgram>& programs,
                                                 const std::filesystem::path& digitlab) {
  const Task& task = arena.TheTask();
  const std::vector<std::size_t>& sizes = comparison.request.sizes;
  const Contenders theirs = PointersTo(programs);
  RETURN_IF_ERROR(QualifyAll(theirs, task.max_size));
  ASSIGN_OR_RETURN(const Sandbox unconfined, Sandbox::MakeForOwnCode());
  std::deque<WholeProgram> rivals;
  RETURN_IF_ERROR(BuildRivals(comparison, arena, unconfined, digitlab, rivals));
  const Comparison ours{comparison.problem, PointersTo(rivals)};
  NoteTheTerms(ours.contenders);

  ProblemResults results = comparison.Blank();
  results.built_by = DescribeRecipes({}, {"-O2, as the judge builds"});
  if (!std::ranges::all_of(ours.contenders, HasExport))
    results.built_by->flags += " (but for digitlab solve)";
  Gauges gauges;
  std::vector<Measurement>& rows = results.batch->measurements;
  const auto race_at = [&](std::size_t size) -> absl::Status {
    const std::string& shape = results.shapes.front();
    ASSIGN_OR_RETURN(Test test, comparison.given.empty()
                                    ? task.generate(shape, size, comparison.request.seed)
                                    : MakeTest(comparison.problem, shape, comparison.given));
    Contenders contenders = ours.MeantFor(size);
    contenders.insert(contenders.begin(), theirs.begin(), theirs.end());
    return RaceOn(std::move(test), arena, contenders, gauges, rows);
  };
  for (const std::size_t size : sizes) RETURN_IF_ERROR(race_at(size));
  if (sizes.empty()) {
    const std::size_t size = SizeBeyondStartUp(comparison.problem);
    RETURN_IF_ERROR(race_at(size));
    if (size > task.max_size && ExcuseFailuresBeyondStatement(task, theirs, rows)) {
      RETURN_IF_ERROR(race_at(task.max_size));
    }
  }
  results.batch->gauges = gauges.Summary();
  return results;
}

}  // namespace digitlab
