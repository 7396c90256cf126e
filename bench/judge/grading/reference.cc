#include "bench/judge/grading/reference.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/answer_check.h"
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

}  // namespace

ReferenceProgram::ReferenceProgram(BuiltSubmission program)
    : program_(std::move(program)),
      name_("the reference " + Printable(program_.task.reference->name)) {
  program_.limits = LooserLimits(program_.limits);
}

absl::StatusOr<std::unique_ptr<ReferenceProgram>> ReferenceProgram::Answering(
    TestPlan& plan, BuiltSubmission program) {
  auto reference = std::make_unique<ReferenceProgram>(std::move(program));
  if (const std::string& failure = reference->program_.built.failure; !failure.empty())
    return BadInput(reference->name_ + " does not compile: " + failure);

  Progress progress("running the reference", plan.tests.size());
  for (Test& test : plan.tests) {
    progress.Step(test.name);
    RETURN_IF_ERROR(reference->Answer(test));
  }
  const std::string& first = plan.tests.front().answer;
  const auto same = [&](const Test& test) { return test.answer == first; };
  if (plan.tests.size() >= kTestsThatShouldDiffer && std::ranges::all_of(plan.tests, same)) {
    const std::string doubt = absl::StrFormat(
        "%1$s printed %2$s on every test: it must use the console, or %3$s.in and %3$s.out",
        reference->name_, IsBlank(first) ? "nothing" : "the same",
        reference->program_.task.file_stems.front());
    if (IsBlank(first)) return BadInput(doubt);
    Note("WARNING: " + doubt);
  }
  return reference;
}

absl::Status ReferenceProgram::Answer(Test& test) {
  const std::scoped_lock lock(running_);
  double seconds = 0;
  return Run(test, seconds);
}

absl::Status ReferenceProgram::Run(Test& test, double& cpu_seconds) {
  std::string answer;
  ASSIGN_OR_RETURN(const Outcome outcome, TakeAnswer(program_, test, answer));
  cpu_seconds += outcome.cpu_seconds;
  if (outcome.Passed()) {
    test.answer = std::move(answer);
    return absl::OkStatus();
  }
  return BadInput(absl::StrFormat("%s failed on an input with %s = %s (%s: %s): %s", name_,
                                  program_.task.size_name, WithCommas(test.size),
                                  test.gen_flags.empty() ? test.name : "gen " + test.gen_flags,
                                  Excerpt(AfterTheCount(test), 0), outcome.reason));
}

absl::StatusOr<bool> ReferenceProgram::TryToAnswer(Test& test, double& cpu_seconds) {
  const std::scoped_lock lock(running_);
  absl::Status status = Run(test, cpu_seconds);
  if (status.ok()) return true;
  if (!absl::IsInvalidArgument(status)) return status;
  if (!std::exchange(warned_, true)) {
    Note("WARNING: while shrinking, " + Message(status) + ". No mark rests on that input.");
  }
  return false;
}

}  // namespace digitlab
