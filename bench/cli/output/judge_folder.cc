#include "bench/cli/output/judge_folder.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/str_join.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/feedback/gradebook.h"
#include "bench/judge/homework/archives.h"
#include "common/os/own_files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/pages/leaderboard_page.h"

namespace digitlab {
namespace {

constexpr const char* kFeedbackFolder = "feedback/";
constexpr const char* kGradesFile = "grades.csv";
constexpr const char* kFeedbackZip = "feedback.zip";

LeaderboardView ViewOf(const Leaderboard& board) {
  LeaderboardView view{board.task.name + ": the leaderboard", Conditions(board),
                       LeaderboardTable(board)};
  for (const auto& [place, name, judgement] : board.standings) {
    const bool flawless = judgement.verdict == Verdict::kAC && judgement.warnings.empty() &&
                          judgement.submission.note.empty();
    // What a program prints, or the compiler quotes from it, could give its author away.
    view.entries.push_back({name, judgement.verdict, judgement.score,
                            flawless || board.anonymous ? "" : Findings(board, judgement, "")});
  }
  view.skipped = SkippedLines(board.skipped, board.anonymous);
  view.verdict_key = VerdictKey(board);
  return view;
}

void NoteEarlierFeedback(const std::filesystem::path& folder, const std::vector<std::string>& names,
                         bool anonymous) {
  std::set<std::string> left;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (std::ranges::count(names, name) == 0 && IsSigned(entry)) left.insert(Printable(name));
  }
  if (left.empty()) return;
  Note("note: " + Printable(folder.string()) + " also holds " + Counted(left.size(), "file") +
       " from an earlier run, for programs that are not in this one" +
       (anonymous ? "" : ": " + absl::StrJoin(left, ", ")));
}

}  // namespace

absl::Status PrepareJudgeFolder(const std::filesystem::path& folder,
                                const std::vector<Submission>& programs, const ClassList& list) {
  RETURN_IF_ERROR(CheckGnuplot());
  RETURN_IF_ERROR(CheckWritable(folder / kLeaderboardPage));
  RETURN_IF_ERROR(CheckFigureFiles(folder, "leaderboard."));
  for (const std::string& name : FeedbackFileNames(programs)) {
    RETURN_IF_ERROR(CheckWritable(folder / kFeedbackFolder / name));
  }
  for (const char* name : {kGradesFile, kFeedbackZip}) {
    if (list.worksheet) RETURN_IF_ERROR(CheckWritable(folder / name));
  }
  RETURN_IF_ERROR(PrepareFolder(folder));
  return PrepareFolder(folder / kFeedbackFolder);
}

absl::Status WriteJudgeFolder(const std::filesystem::path& folder, const Leaderboard& board,
                              const std::vector<Submission>& programs, const ClassList& list) {
  const std::vector<std::string> names = FeedbackFileNames(programs);
  const LeaderboardView view = ViewOf(board);
  const auto figure = RenderFigures({LeaderboardFigure(view)});
  auto files = figure.value_or(std::map<std::string, std::string>());
  if (figure.ok()) files[kLeaderboardPage] = LeaderboardPage(view);
  for (const Standing& standing : board.standings) {
    const auto program =
        std::ranges::find(programs, standing.judgement.submission.name, &Submission::name);
    files[kFeedbackFolder + names.at(program - programs.begin())] = FeedbackFile(board, standing);
  }
  if (list.worksheet) {
    const Gradebook book = FillGradebook(board, *list.worksheet);
    files[kGradesFile] = book.grades;
    ASSIGN_OR_RETURN(files[kFeedbackZip], ZipOf(book.feedback));
    for (const std::string& note : book.notes) Note("note: " + note);
  }
  RETURN_IF_ERROR(SaveFiles(files, folder, {.anonymous = board.anonymous}));
  NoteEarlierFeedback(folder / kFeedbackFolder, names, board.anonymous);
  return figure.status();
}

}  // namespace digitlab
