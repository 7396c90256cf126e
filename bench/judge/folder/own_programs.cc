#include "bench/judge/folder/own_programs.h"

#include <mutex>

#include "bench/judge/folder/models.h"
#include "bench/judge/grading/judging.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

std::string BrokenPromise(const Promise& promise, const Task& task, const Judgement& judgement) {
  if (judgement.results.empty()) return "it does not compile";
  std::vector<TestVerdict> results;
  for (std::size_t at = 0; at < judgement.results.size(); ++at) {
    const std::optional<Verdict> verdict = judgement.results[at].verdict;
    if (verdict) results.push_back({Whence(task.plan.tests[at]), *verdict});
  }
  return promise.BrokenBy(results);
}

}  // namespace

absl::StatusOr<std::vector<OwnProgram>> JudgeOwnPrograms(const ProblemFolder& folder,
                                                         const Sandbox& sandbox, Task& task) {
  task.plan.only_for_verdicts = true;
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(task, sandbox, folder.ProgramLanguages()));
  std::vector<OwnProgram> programs(folder.programs.size());
  Progress progress("judging", programs.size());
  std::mutex announcing;
  RETURN_IF_ERROR(ForEachInParallel(programs.size(), [&](std::size_t at) -> absl::Status {
    const FolderProgram& program = folder.programs[at];
    {
      const std::scoped_lock lock(announcing);
      progress.Step(program.name);
    }
    ASSIGN_OR_RETURN(BuiltSubmission built, arena.Enter(program.sources));
    if (IsPython2(built.built)) {
      Note("note: skipped " + Printable(program.file) + ": digitlab has no Python 2");
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(Judgement judgement, JudgeBuilt(arena, task.plan, built));
    judgement.submission = {.name = program.name,
                            .path = std::filesystem::path(folder.typed) / program.file,
                            .language = program.sources.language};
    judgement.submission.student = program.name;
    const std::string broken = BrokenPromise(program.promise, task, judgement);
    programs[at] = {&program, std::move(judgement), broken};
    return absl::OkStatus();
  }));
  std::erase_if(programs, [](const OwnProgram& each) { return each.program == nullptr; });
  return programs;
}

}  // namespace digitlab
