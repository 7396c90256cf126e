#include "bench/cli/folder_check.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bench/cli/output/json_text.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/folder/folder_task.h"
#include "bench/judge/folder/own_programs.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

std::vector<nlohmann::ordered_json> PromiseRecords(const Leaderboard& board,
                                                   const std::vector<OwnProgram>& programs) {
  std::vector<nlohmann::ordered_json> records = JudgeRecords(board);
  for (std::size_t at = 0; at < programs.size(); ++at) {
    records[at]["place"] = nullptr;
    records[at]["promised"] = programs[at].program->promise.Summary();
    records[at]["as_promised"] = programs[at].broken.empty();
  }
  return records;
}

std::string PromiseText(const Leaderboard& board, const std::vector<OwnProgram>& programs) {
  std::string text;
  Table table{{{"program"},
               {"promised"},
               {"verdict"},
               {"score", Align::kRight},
               {"CPU", Align::kRight},
               {""}}};
  for (const auto& [program, judgement, broken] : programs) {
    const std::string name = Printable(program->file.substr(program->file.find('/') + 1));
    const bool timed = judgement.passed > 0 && !judgement.timed_out_size;
    table.rows.push_back({name, program->promise.Summary(), VerdictName(judgement.verdict),
                          absl::StrCat(judgement.score),
                          timed ? FormatSeconds(judgement.cpu_seconds) : "-",
                          broken.empty() ? "as promised" : "NOT AS PROMISED: " + broken});
    if (!broken.empty() && judgement.verdict != Verdict::kAC)
      absl::StrAppend(&text, name, ": ", Findings(board, judgement, ""), "\n");
  }
  return text + Conditions(board) + "\n\n" + TerminalTable(table);
}

}  // namespace

absl::Status CheckOwnPrograms(const ProblemFolder& folder, const TestFlags& tests,
                              const LimitFlags& limits, bool json) {
  if (folder.programs.empty())
    return BadInput(folder.Shown("submissions") + " holds no program to check; name some to mark");
  const InterruptGuard guard(InterruptGuard::Waits::kEnd);
  ASSIGN_OR_RETURN(const Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(Task task, MakeTask(folder, sandbox, tests, limits));
  ASSIGN_OR_RETURN(const auto programs, JudgeOwnPrograms(folder, sandbox, task));

  Leaderboard board{task};
  for (const OwnProgram& each : programs)
    board.standings.push_back({0, each.program->name, each.judgement});
  RETURN_IF_ERROR(
      Print(json ? JsonText(PromiseRecords(board, programs)) : PromiseText(board, programs)));
  const auto broken =
      std::ranges::count_if(programs, [](const OwnProgram& each) { return !each.broken.empty(); });
  if (broken == 0) return absl::OkStatus();
  return WrongAnswer(Counted(broken, "program does not get the verdict that its place promises",
                             "programs do not get the verdicts that their places promise"));
}

}  // namespace digitlab
