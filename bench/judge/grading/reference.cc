#include "bench/judge/grading/reference.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "approaches/variants.h"
#include "bench/export/export.h"
#include "bench/judge/grading/answer_check.h"
#include "common/io/number_writer.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kTestsThatShouldDiffer = 5;

// A teacher's program is often the plain, slow one.
Limits LooserLimits(const Limits& limits) {
  return {std::max(60.0, 10 * limits.seconds), std::max(1024.0, limits.memory_mb),
          std::min(std::max(256.0, limits.stack_mb), MostStackBytes() / kMegabyte)};
}

bool LiesWithin(const std::filesystem::path& path, const std::filesystem::path& top) {
  std::error_code error;
  const auto from_top = relative(path, top, error);
  return !path.empty() && !top.empty() && !from_top.empty() && *from_top.begin() != "..";
}

}  // namespace

absl::StatusOr<std::unique_ptr<ReferenceProgram>> ReferenceProgram::Answering(
    TestPlan& plan, const Arena& arena, const FoundReference& found) {
  auto reference = std::make_unique<ReferenceProgram>();
  reference->name_ = "the reference " + Printable(found.name);
  reference->sources_ = found.sources;
  ASSIGN_OR_RETURN(BuiltSubmission program, arena.Enter(reference->sources_));
  if (!program.built.failure.empty()) {
    return BadInput(reference->name_ + " does not compile: " + program.built.failure);
  }
  program.limits = LooserLimits(program.limits);
  reference->program_ = std::make_unique<BuiltSubmission>(std::move(program));

  Progress progress("running the reference", plan.tests.size());
  double seconds = 0;
  for (Test& test : plan.tests) {
    progress.Step(test.name);
    RETURN_IF_ERROR(reference->Answer(test, seconds));
  }
  const std::string& first = *plan.tests.front().given_answer;
  const auto same = [&](const Test& test) { return test.given_answer == first; };
  if (plan.tests.size() >= kTestsThatShouldDiffer && std::ranges::all_of(plan.tests, same)) {
    const std::string doubt = absl::StrFormat(
        "%1$s printed %2$s on every test: it must use the console, or %3$s.in and %3$s.out",
        reference->name_, IsBlank(first) ? "nothing" : "the same",
        reference->program_->problem.original_name);
    if (IsBlank(first)) return BadInput(doubt);
    Note("WARNING: " + doubt);
  }
  return reference;
}

absl::Status ReferenceProgram::Answer(Test& test, double& cpu_seconds) {
  std::string answer;
  ASSIGN_OR_RETURN(const Outcome outcome, TakeAnswer(*program_, test, answer));
  cpu_seconds += outcome.cpu_seconds;
  if (outcome.Passed()) {
    test.given_answer = std::move(answer);
    test.answer = {};
    return absl::OkStatus();
  }
  return BadInput(absl::StrFormat("%s failed on an input with %s = %s (%s: %s): %s", name_,
                                  program_->problem.size_name, WithCommas(test.input.size()),
                                  test.gen_flags.empty() ? test.name : "gen " + test.gen_flags,
                                  Excerpt(AnswerText(test.input), 0), outcome.reason));
}

absl::StatusOr<bool> ReferenceProgram::TryToAnswer(Test& test, double& cpu_seconds) {
  const std::scoped_lock lock(running_);
  absl::Status status = Answer(test, cpu_seconds);
  if (status.ok()) return true;
  if (!absl::IsInvalidArgument(status)) return status;
  if (!std::exchange(warned_, true)) {
    Note("WARNING: while shrinking, " + Message(status) + ". No mark rests on that input.");
  }
  return false;
}

absl::StatusOr<std::optional<FoundReference>> FindReference(const Problem& problem,
                                                            const TestFlags& flags) {
  const std::string& path = flags.reference;
  if (path.empty()) {
    if (flags.answers || !problem.batch || problem.batch->reference != nullptr) return std::nullopt;
    ASSIGN_OR_RETURN(const std::string file, KeyFileOf(problem));
    ASSIGN_OR_RETURN(std::string key, ExportKey(problem, file, Io::kConsole));
    return FoundReference{file, OneSource(Language::kCpp, std::move(key))};
  }
  const absl::StatusOr<Homework> found = FindHomework({path});
  if (!found.ok()) {
    return absl::Status(found.status().code(), "--reference: " + Message(found.status()));
  }
  if (found->programs.size() != 1) {
    return BadInput("--reference needs one program, and " + Printable(path) + " holds " +
                    WithCommas(found->programs.size()));
  }
  const Submission& program = found->programs.front();
  RETURN_IF_ERROR(CheckToolFor(program.language));
  ASSIGN_OR_RETURN(Sources sources, LoadSources(program));
  return FoundReference{path, std::move(sources)};
}

void LeaveOutTeachersFiles(const TestFlags& flags, Homework& homework) {
  const auto is_reference = [&](const Submission& row) {
    return LiesWithin(row.origin, flags.reference);
  };
  // Alone, it is there to be tried under the students' limits.
  if (homework.programs.size() + homework.absent.size() > 1) {
    for (const Submission& row : homework.programs) {
      if (is_reference(row)) homework.skipped.push_back({row.name, "the reference"});
    }
    std::erase_if(homework.programs, is_reference);
  }
  const auto among_tests = [&](const Submission& row) {
    return LiesWithin(row.origin, flags.folder);
  };
  // A folder that holds every program is the class's, whatever else it holds.
  if (!std::ranges::all_of(homework.programs, among_tests))
    std::erase_if(homework.absent, among_tests);
}

}  // namespace digitlab
