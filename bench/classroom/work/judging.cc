#include "bench/classroom/work/judging.h"

#include "approaches/variants.h"
#include "bench/classroom/work/scratch.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/grading/judging.h"
#include "common/os/files.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kKeptSittings = 4;
constexpr std::size_t kMaxKeptExample = 64 << 10;

absl::StatusOr<Submission> WriteOut(const WholeAttempt& attempt, const TempFolder& folder) {
  const std::string& file_name = attempt.file_name;
  ASSIGN_OR_RETURN(const Language language, LanguageOfUpload(file_name));
  const std::filesystem::path path = folder.Path() / (kProgramStem + LowerExtension(file_name));
  RETURN_IF_ERROR(WriteFile(path, attempt.source));
  return Submission{.name = file_name, .path = path, .language = language};
}

Json ResultOf(const Leaderboard& board) {
  Json result = JudgeRecords(board).front();
  // The routes fill in the names, which the teacher may change. A place is the board's to give.
  for (const char* key : {"place", "name", "program", "student"}) result.erase(key);
  if (Dump(result["counterexample"]).size() > kMaxKeptExample) result["counterexample"] = nullptr;
  result["feedback"] = Findings(board, board.standings.front().judgement, "");
  result["conditions"] = Conditions(board);
  return result;
}

}  // namespace

absl::StatusOr<Sources> SourcesOf(const WholeAttempt& attempt) {
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  ASSIGN_OR_RETURN(const Submission program, WriteOut(attempt, folder));
  return LoadSources(program);
}

absl::StatusOr<Language> LanguageOfUpload(const std::string& file_name) {
  // Under a folder that cannot exist, so that only the extension decides.
  const std::optional<Language> language = LanguageOf("/dev/null/a" + LowerExtension(file_name));
  if (!language) return BadInput("hand in the source: a .cpp, .c, .py or .pas file");
  if (const absl::Status tool = CheckToolFor(*language); !tool.ok()) {
    return BadInput("tell the teacher: " + Message(tool));
  }
  return *language;
}

absl::Status CheckHasAnswers(const ServedProblem& problem) {
  const Problem* ours = problem.built_in;
  return ours != nullptr && NeedsKey(*ours) ? KeyFileOf(*ours).status() : absl::OkStatus();
}

absl::StatusOr<std::shared_ptr<const Judging::Sitting>> Judging::SittingFor(
    const WholeAttempt& attempt) {
  const Terms& terms = attempt.terms;
  ASSIGN_OR_RETURN(const ServedProblem* problem, problems_.FindServed(attempt.problem));
  const std::scoped_lock lock(mutex_);
  if (sittings_.contains({problem, terms})) return sittings_.at({problem, terms});

  const auto sitting = std::make_shared<Sitting>();
  ASSIGN_OR_RETURN(sitting->task, TaskOf(*problem, terms));
  std::vector<Language> languages = {Language::kCpp};
  if (CheckToolFor(Language::kPython).ok()) languages.push_back(Language::kPython);
  ASSIGN_OR_RETURN(Arena arena, Arena::Make(sitting->task, sandbox_, languages));
  sitting->arena.emplace(std::move(arena));
  if (sittings_.size() == kKeptSittings) sittings_.clear();
  return sittings_[{problem, terms}] = sitting;
}

absl::StatusOr<Judged> Judging::Judge(const WholeAttempt& attempt) {
  ASSIGN_OR_RETURN(const auto sitting, SittingFor(attempt));
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  ASSIGN_OR_RETURN(const Submission program, WriteOut(attempt, folder));
  ASSIGN_OR_RETURN(auto judgements, JudgeAll(*sitting->arena, {program}, [](std::size_t) {}));
  const Judgement& only = judgements.front();
  const Mark mark{only.verdict, only.score, only.largest_size, only.queries};
  if (mark.verdict != Verdict::kAC) RETURN_IF_ERROR(CheckScratchRoom());
  return Judged{mark,
                ResultOf({sitting->task, false, Rank(std::move(judgements), {program.name})})};
}

absl::StatusOr<Game> Judging::Play(const WholeAttempt& attempt, const std::string& secret) {
  ASSIGN_OR_RETURN(const auto sitting, SittingFor(attempt));
  ASSIGN_OR_RETURN(const auto referee, sitting->task.game->referee(secret));
  ASSIGN_OR_RETURN(const Sources sources, SourcesOf(attempt));
  ASSIGN_OR_RETURN(BuiltSubmission built, sitting->arena->Enter(sources));
  if (!built.built.failure.empty()) return BadInput("that program does not compile");
  ASSIGN_OR_RETURN(Outcome outcome, TryGame(built, *referee));
  return std::move(outcome.game);
}

}  // namespace digitlab::classroom
