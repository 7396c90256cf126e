#include "bench/cli/output/judge_folder.h"

#include <algorithm>

#include "bench/judge/feedback/feedback.h"
#include "common/os/own_files.h"
#include "plots/pages/leaderboard_page.h"

namespace digitlab {
namespace {

constexpr const char* kFeedbackFolder = "feedback";

LeaderboardView ViewOf(const Leaderboard& board) {
  LeaderboardView view{board.problem.name + ": the leaderboard", Conditions(board),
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

}  // namespace

absl::Status PrepareJudgeFolder(const std::filesystem::path& folder,
                                const std::vector<Submission>& programs) {
  RETURN_IF_ERROR(CheckGnuplot());
  RETURN_IF_ERROR(CheckReplaceable(folder / kLeaderboardPage));
  for (const std::string& name : FeedbackFileNames(programs)) {
    RETURN_IF_ERROR(CheckReplaceable(folder / kFeedbackFolder / name));
  }
  RETURN_IF_ERROR(PrepareFolder(folder));
  return PrepareFolder(folder / kFeedbackFolder);
}

absl::Status WriteJudgeFolder(const std::filesystem::path& folder, const Leaderboard& board,
                              const std::vector<Submission>& programs) {
  const std::vector<std::string> names = FeedbackFileNames(programs);
  for (const Standing& standing : board.standings) {
    const auto program =
        std::ranges::find(programs, standing.judgement.submission.name, &Submission::name);
    RETURN_IF_ERROR(WriteOwnFile(folder / kFeedbackFolder / names.at(program - programs.begin()),
                                 FeedbackFile(board, standing)));
  }
  const LeaderboardView view = ViewOf(board);
  RETURN_IF_ERROR(DrawFigures({LeaderboardFigure(view)}, folder));
  return WriteOwnFile(folder / kLeaderboardPage, LeaderboardPage(view));
}

}  // namespace digitlab
