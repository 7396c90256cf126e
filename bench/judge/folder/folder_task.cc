#include "bench/judge/folder/folder_task.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "absl/strings/str_format.h"
#include "bench/judge/folder/folder_plan.h"
#include "bench/task/folder/folder_statement.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

absl::Status CheckFolderFlags(const ProblemFolder& folder, const TestFlags& flags,
                              const LimitFlags& limits) {
  if (!flags.folder.empty() || flags.answers || !flags.reference.empty()) {
    return BadInput(
        "a problem folder takes no --tests, --answers or --reference: put tests in its "
        "data/secret, and your program in its submissions/accepted");
  }
  if (!flags.secret.empty())
    return BadInput("a problem folder takes no --secret; give it an --input");
  if (!limits.preset.empty() && limits.preset != "original")
    return BadInput(
        "a problem folder has its own limits; change them with --time, --memory and --stack");
  if (flags.size || flags.seed) RETURN_IF_ERROR(FindShape(folder, "").status());
  return CheckFolderSize(flags.size.value_or(1));
}

absl::Status CheckOutOfSight(const ProblemFolder& folder) {
  const auto holds_it = [&](const std::filesystem::path& top) {
    return IsWithin(folder.path, top);
  };
  if (std::ranges::any_of(HiddenPaths(), holds_it) ||
      !(std::ranges::any_of(SystemPaths(), holds_it) || holds_it(ToolsPrefix())))
    return absl::OkStatus();
  return BadInput(Printable(folder.path.string()) +
                  " lies among the system's software, where a student's program could read its "
                  "answers: move it elsewhere");
}

// The format's own rule, where the folder gives no limit.
absl::Status SettleTimeLimit(const ProblemFolder& folder, const Models::Slowest& slowest,
                             Limits& limits) {
  if (limits.seconds > 0) {
    if (slowest.seconds > limits.seconds)
      Note(absl::StrFormat(
          "WARNING: %s takes longer than the time limit of %g s here, so a right program may too.",
          slowest.file, limits.seconds));
    return absl::OkStatus();
  }
  if (std::isinf(slowest.seconds)) {
    return BadInput(absl::StrFormat(
        "%s takes over %g s on a test, and the time limit follows from the accepted programs: move "
        "it to time_limit_exceeded, or give a time_limit in problem.yaml",
        slowest.file, kModelSeconds));
  }
  const double step = folder.limits.resolution;
  limits.seconds =
      step * std::max(1.0, std::ceil(slowest.seconds * folder.limits.multiplier / step));
  Note(absl::StrFormat(
      "note: the folder gives no time limit, so it is %g s: %s", limits.seconds,
      slowest.file.empty()
          ? "there is no accepted program to go by."
          : absl::StrFormat("at least %g times the %s that %s takes.", folder.limits.multiplier,
                            FormatSeconds(slowest.seconds), slowest.file)));
  return absl::OkStatus();
}

absl::Status AddSamples(const ProblemFolder& folder, TestFactory& factory, Task& task) {
  constexpr std::size_t kMostShown = 20;
  constexpr std::size_t kSampleSize = 5;
  std::vector<Test> samples = folder.samples;
  samples.resize(std::min(samples.size(), kMostShown));
  if (samples.empty() && !folder.shapes.empty() && !folder.interactive) {
    const auto made = factory.Generate("", std::min(kSampleSize, folder.MaxSize()), 1);
    if (made.ok()) samples = {*made};
  }
  for (Test& sample : samples) {
    if (!folder.interactive) {
      ASSIGN_OR_RETURN(sample, factory.Answered(sample));
    }
    ASSIGN_OR_RETURN(task.samples.emplace_back(), Loaded(sample));
  }
  return absl::OkStatus();
}

// Nobody need `vouch` for an input of the user's own.
absl::Status CheckModels(const ProblemFolder& folder, TestFactory& factory, Task& task,
                         bool vouch) {
  // With a limit of its own, a model that is far past it has shown all that there is to see.
  const double own = folder.limits.program.seconds;
  const double seconds = own > 0 ? 2 * std::max(own, task.limits.seconds) + 1
                                 : std::max(kModelSeconds, task.limits.seconds);
  RETURN_IF_ERROR(factory.TheModels().Check(task.plan.tests, seconds));
  if (vouch) RETURN_IF_ERROR(factory.TheModels().VouchFor(task.plan.tests, seconds));
  Models::Slowest slowest = factory.TheModels().TakeSlowest();
  if (task.limits.seconds == 0) {
    ASSIGN_OR_RETURN(const Models::Slowest mistake,
                     factory.TheModels().SlowestMistake(task.plan.tests));
    if (mistake.seconds > slowest.seconds) slowest = mistake;
  }
  return SettleTimeLimit(folder, slowest, task.limits);
}

absl::Status AddTests(const ProblemFolder& folder, TestFactory& factory, Task& task) {
  if (task.flags.input.empty() || task.limits.seconds == 0) {
    ASSIGN_OR_RETURN(task.plan, PlanFolderTests(folder, factory, task.flags, task.limits.seconds));
    RETURN_IF_ERROR(CheckModels(folder, factory, task, true));
  }
  task.max_size = task.plan.assumed_size;
  if (!task.flags.input.empty()) {
    ASSIGN_OR_RETURN(task.plan, PlanOneTest(folder, factory, task.flags.input));
    RETURN_IF_ERROR(CheckModels(folder, factory, task, false));
  }
  return AddSamples(folder, factory, task);
}

}  // namespace

absl::StatusOr<Task> MakeTask(const ProblemFolder& folder, const Sandbox& sandbox,
                              const TestFlags& flags, const LimitFlags& limits) {
  RETURN_IF_ERROR(CheckFolderFlags(folder, flags, limits));
  RETURN_IF_ERROR(CheckOutOfSight(folder));
  Task task{.name = folder.name,
            .folder = folder.typed,
            .size_name = folder.size_name,
            .file_stems = {folder.file_stem.empty() ? folder.name : folder.file_stem},
            .usual_limits = folder.limits.program,
            .counted_input = false,
            .flags = flags,
            .languages = folder.languages,
            .included = folder.included};
  if (folder.interactive) task.game.emplace();
  ASSIGN_OR_RETURN(task.limits, OverrideLimits(folder.limits.program, limits));
  ASSIGN_OR_RETURN(const auto factory, TestFactory::Make(folder, sandbox, task));
  task.validators = factory->Validators();
  task.generate = std::bind_front(&TestFactory::Generate, factory);
  task.shrink = std::bind_front(&TestFactory::Shrink, factory);

  const absl::Status status = AddTests(folder, *factory, task);
  if (absl::IsDeadlineExceeded(status))
    return BadInput(Message(status) +
                    (folder.shapes.empty()
                         ? ""
                         : "; give smaller subtasks in digitlab.yaml, or a smaller --size"));
  RETURN_IF_ERROR(status);
  task.statement = FolderStatement(folder, task);
  return task;
}

}  // namespace digitlab
