#include "bench/judge/feedback/gradebook.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/homework/unpacker.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Moodle splits it at each _ into a name, a number, a plugin's type and a plugin. It skips one that
// starts with a dot or a tilde.
std::string MoodleFileName(const Worksheet& sheet, std::size_t row) {
  const std::string name = Printable(sheet.NameAt(row), 40);
  std::string safe = std::filesystem::path(FeedbackFileNames({{.name = name}}).front()).stem();
  std::ranges::replace(safe, '_', ' ');
  safe.erase(0, safe.find_first_not_of(".~ "));
  return absl::StrCat(safe.empty() ? "Student" : safe, "_", sheet.NumberAt(row),
                      std::string(kMoodleMark), "file_feedback.txt");
}

void AddGradeNote(const std::vector<std::string>& names, const std::string& what, bool anonymous,
                  Gradebook& book) {
  if (names.empty()) return;
  book.notes.push_back(absl::StrCat("grades.csv ", what, " for ", Counted(names.size(), "student"),
                                    anonymous ? "" : ": " + absl::StrJoin(names, ", ")));
}

}  // namespace

Gradebook FillGradebook(const Leaderboard& board, Worksheet sheet) {
  Gradebook book;
  std::map<std::size_t, const Judgement*> best;
  bool stray_work = false;
  for (const Standing& standing : board.standings) {
    const Submission& row = standing.judgement.submission;
    // Work under a number of Moodle's is that person's, even if the worksheet lacks them.
    stray_work |=
        !row.listed && row.absence.empty() && row.name.find(kMoodleMark) == std::string::npos;
    if (!row.listed) continue;
    best.emplace(*row.listed, &standing.judgement);
    std::string& text = book.feedback[MoodleFileName(sheet, *row.listed)];
    text += (text.empty() ? "" : "\n\n") + FeedbackFile(board, standing);
  }

  std::vector<std::string> open;
  std::vector<std::string> kept;
  std::vector<std::string> replaced;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    std::string& cell = sheet.rows[at][sheet.grade_column];
    const std::string before = TrimSpaces(cell);
    const std::string name = Printable(sheet.NameAt(at));
    const bool absent = !best.contains(at) || best[at]->verdict == Verdict::kNJ;
    if (!best.contains(at) || (absent && (best[at]->submission.queried || stray_work))) {
      open.push_back(name);
      book.feedback.erase(MoodleFileName(sheet, at));
    } else if (absent && !before.empty()) {
      kept.push_back(name);
    } else {
      cell = sheet.GradeFor(best[at]->score);
      if (!before.empty() && before != cell) replaced.push_back(name);
    }
  }
  AddGradeNote(open, "leaves the grade to you, as work that matches nobody, or two, may be theirs,",
               board.anonymous, book);
  AddGradeNote(kept, "keeps your grade, with nothing to judge,", board.anonymous, book);
  AddGradeNote(replaced, "replaces an earlier grade", board.anonymous, book);
  book.grades = WorksheetText(sheet);
  return book;
}

}  // namespace digitlab
