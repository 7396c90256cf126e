// Whole process against whole process. Our approaches run as their exports, compiled and confined
// exactly as a person's program is.
#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/export/export.h"
#include "bench/measure/comparison/kinds.h"
#include "bench/measure/programs/whole_programs.h"
#include "bench/measure/timing/race.h"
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

absl::StatusOr<double> SecondsOn(BuiltSubmission& program, const Test& test) {
  ASSIGN_OR_RETURN(const Outcome outcome, TryTest(program, test));
  if (outcome.Passed()) return outcome.cpu_seconds;
  return WrongAnswer(FailureOn(program.problem, test, outcome));
}

// A program can be right on the one input that is timed, and still be wrong.
absl::Status Qualify(const Arena& arena, const TestPlan& plan, NamedSubmission& submission) {
  for (const Test& test : plan.tests) {
    if (!submission.failure.empty()) break;
    ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*submission.program, test));
    if (outcome.Passed()) continue;
    absl::Status status =
        outcome.timed_out ? absl::OkStatus() : JudgeOnOneTest(arena, *submission.program, test);
    status.Update(WrongAnswer(FailureOn(submission.program->problem, test, outcome)));
    if (!absl::IsAborted(status)) RETURN_IF_ERROR(status);
    submission.failure = Message(status);
  }
  return absl::OkStatus();
}

// Every answer is checked.
Case WholeProgramCase(const NamedSubmission& submission, const Test& test) {
  Case made = BlankCase(submission.program->problem,
                        {submission.name, Scope::kProcess, test.name, test.input.size()}, 1);
  made.time = [submission, &test](std::size_t /*input*/, std::int64_t /*times*/) {
    return submission.failure.empty() ? SecondsOn(*submission.program, test)
                                      : WrongAnswer(submission.failure);
  };
  made.check = [time = made.time](std::size_t input) -> absl::StatusOr<Checked> {
    ASSIGN_OR_RETURN(const double seconds, time(input, 1));
    return Checked{seconds};
  };
  return made;
}

// One of ours as a program: its export, or else `digitlab solve`.
struct ApproachProgram {
  Sources sources;
  std::optional<BuiltSubmission> program;

  absl::Status Make(const Problem& problem, const Approach& approach, const Arena& arena,
                    const Sandbox& unconfined, const std::filesystem::path& digitlab) {
    if (approach.export_verdict) {
      ASSIGN_OR_RETURN(std::string source, ExportApproach(problem, approach, Io::kConsole));
      sources = OneSource(Language::kCpp, std::move(source));
      ASSIGN_OR_RETURN(BuiltSubmission built, arena.Enter(sources));
      program.emplace(std::move(built));
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(Home home, Home::Make());
    sources = OneSource(Language::kExecutable, "");
    Built built{std::move(home), {digitlab, "solve", problem.name, "--approach", approach.name}};
    program.emplace(
        BuiltSubmission{problem, unconfined, sources, std::move(built), arena.TestLimits()});
    return absl::OkStatus();
  }
};

void NoteTheTerms(const ComparisonRequest& request) {
  std::vector<std::string> through_solve;
  for (const Approach* approach : request.approaches) {
    if (!approach->export_verdict) through_solve.push_back(approach->name);
  }
  Note(
      "note: times are CPU time from start to exit. Our approaches run as their exports, with "
      "scanf and printf, built at -O2 as the judge builds. To time solve alone, name your file in "
      "--approach.");
  if (through_solve.empty()) return;
  Note(
      "note: having no export, these run as `digitlab solve`, which starts slower and reads "
      "faster: " +
      absl::StrJoin(through_solve, ", "));
}

// Nobody asked for this size, and a program whose arrays fit the statement is not wrong.
bool ExcuseFailuresBeyondStatement(const Problem& problem,
                                   const std::vector<NamedSubmission>& submissions,
                                   std::vector<Measurement>& rows) {
  return 0 < std::erase_if(rows, [&](const Measurement& row) {
           const auto found = std::ranges::find(submissions, row.name, &NamedSubmission::name);
           if (row.failure.empty() || found == submissions.end() || !found->failure.empty())
             return false;
           Note(absl::StrFormat(
               "note: %s is right up to the statement's %s = %s, so it is timed only there, where "
               "start-up counts for much. Beyond that it got %s",
               row.name, problem.size_name, WithCommas(problem.max_size), row.failure));
           return true;
         });
}

}  // namespace

absl::StatusOr<ProblemResults> TimeWholePrograms(const Problem& problem,
                                                 const ComparisonRequest& request,
                                                 const Arena& arena,
                                                 std::vector<NamedSubmission> submissions,
                                                 const std::filesystem::path& digitlab) {
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(problem, {}));
  ASSIGN_OR_RETURN(const Sandbox unconfined, Sandbox::MakeForOwnCode());
  std::map<const Approach*, ApproachProgram> ours;
  for (const Approach* approach : request.approaches) ours[approach];
  RETURN_IF_ERROR(ForEachInParallel(submissions.size() + ours.size(), [&](std::size_t at) {
    if (at < submissions.size()) return Qualify(arena, plan, submissions[at]);
    const Approach* approach = request.approaches[at - submissions.size()];
    return ours.at(approach).Make(problem, *approach, arena, unconfined, digitlab);
  }));
  NoteTheTerms(request);

  ProblemResults results = BlankComparison(problem, request);
  const bool all_exports = std::ranges::all_of(
      request.approaches, [](const Approach* each) { return each->export_verdict.has_value(); });
  results.built_by = std::string("g++ -O2, as the judge builds") +
                     (all_exports ? "" : " (but for digitlab solve)");
  std::vector<Measurement>& rows = results.batch->measurements;
  const auto race_at = [&](std::size_t size) -> absl::Status {
    const Test test =
        request.given.empty()
            ? GenerateTest(problem, ShapeCompared(problem, request), size, request.seed)
            : MakeTest(problem, results.shapes.front(), request.given);
    std::vector<NamedSubmission> programs = submissions;
    for (const Approach* approach : MeantFor(problem, request, size))
      programs.push_back({approach->name, &*ours.at(approach).program});
    Race race(problem, kProgramPace.repetitions);
    for (const NamedSubmission& program : programs)
      RETURN_IF_ERROR(race.Enter(WholeProgramCase(program, test), kProgramPace));
    RETURN_IF_ERROR(race.Run());
    for (const Measurement& row : race.Rows()) rows.push_back(row);
    return absl::OkStatus();
  };
  for (const std::size_t size : request.sizes) RETURN_IF_ERROR(race_at(size));
  if (request.sizes.empty()) {
    const std::size_t size = SizeBeyondStartUp(problem);
    RETURN_IF_ERROR(race_at(size));
    if (size > problem.max_size && ExcuseFailuresBeyondStatement(problem, submissions, rows)) {
      RETURN_IF_ERROR(race_at(problem.max_size));
    }
  }
  return results;
}

}  // namespace digitlab
