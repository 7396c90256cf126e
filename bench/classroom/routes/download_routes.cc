// What the teacher takes away: the marks, the sources, and a backup.
#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/store/standings.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/homework/zip.h"

namespace digitlab::classroom {
namespace {

using MarkRow = nlohmann::ordered_json;

// What the row of a student with no mark has. Its keys are the columns, in their order.
MarkRow UnmarkedRow(const Student& student, const std::string& problem, int tries, int waiting) {
  return {{"student", student.name},
          {"problem", problem},
          {"attempts", tries},
          {"verdict", VerdictName(Verdict::kNJ)},
          {"score", 0},
          {"place", nullptr},
          {"passed", nullptr},
          {"tests", nullptr},
          {"largest_size", nullptr},
          {"mean_queries", nullptr},
          {"language", nullptr},
          {"submitted_at", nullptr},
          {"reason", tries > 0 ? "still in the queue" : "handed nothing in"},
          {"waiting", waiting},
          {"seconds", nullptr},
          {"memory_mb", nullptr},
          {"stack_mb", nullptr},
          {"largest_test", nullptr}};
}

std::string MarksHeader(CsvStyle style) {
  const std::string table = CsvOf({UnmarkedRow({}, "", 0, 0)}, style);
  return table.substr(0, table.find('\n') + 1);
}

MarkRow MarkCells(const ServedProblem& problem, const BestAttempt& best,
                  const WholeAttempt& whole) {
  const auto text = [](const std::string& cell) {
    return cell.empty() ? MarkRow() : MarkRow(cell);
  };
  const Mark& mark = *best.mark;
  const Terms& terms = whole.terms;
  // A folder may have changed since.
  std::size_t largest = terms.size;
  if (largest == 0) largest = problem.built_in != nullptr ? problem.max_size : whole.largest_test;
  return {{"verdict", VerdictName(mark.verdict)},
          {"score", mark.score},
          {"place", best.place},
          {"passed", whole.passed},
          {"tests", whole.tests},
          {"largest_size", mark.largest_size},
          {"mean_queries", mark.queries ? MarkRow(mark.queries->mean) : MarkRow()},
          {"language", text(whole.language)},
          {"submitted_at", best.submitted_at},
          {"reason", text(whole.reason)},
          {"seconds", terms.seconds},
          {"memory_mb", terms.memory_mb},
          {"stack_mb", terms.stack_mb},
          {"largest_test", largest > 0 ? MarkRow(largest) : MarkRow()}};
}

// A row for each student that it was set for, if anybody has tried this problem or the round is
// about it.
absl::Status AddMarks(const Store& store, const ServedProblem& problem,
                      std::vector<MarkRow>& rows) {
  ASSIGN_OR_RETURN(const auto students, store.Students());
  ASSIGN_OR_RETURN(const auto attempts, store.Attempts());
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
  std::map<Id, int> tries;
  std::map<Id, int> waiting;
  for (const Attempt& attempt : attempts) {
    if (attempt.problem != problem.name) continue;
    ++tries[attempt.student.id];
    if (!attempt.mark) ++waiting[attempt.student.id];
  }
  if (tries.empty() && store.CurrentRound().problem != problem.name) return absl::OkStatus();
  ASSIGN_OR_RETURN(const auto newcomers, store.JoinedTooLateFor(problem.name));
  for (const Student& student : students) {
    if (newcomers.contains(student.id) && tries[student.id] == 0) continue;
    rows.push_back(UnmarkedRow(student, problem.name, tries[student.id], waiting[student.id]));
    const auto own =
        std::ranges::find(best, student.id, [](const Attempt& each) { return each.student.id; });
    if (own == best.end()) continue;
    ASSIGN_OR_RETURN(const WholeAttempt whole, store.AttemptWith(own->id));
    rows.back().update(MarkCells(problem, *own, whole));
  }
  return absl::OkStatus();
}

// For each student, a different name for a folder, which is safe on any system.
std::map<Id, std::string> FolderNames(const std::vector<Student>& students) {
  std::vector<Submission> named;
  for (const Student& student : students) named.push_back({.name = student.name});
  std::map<Id, std::string> folders;
  for (std::size_t at = 0; const std::string& file : FeedbackFileNames(named)) {
    folders[students[at++].id] = std::filesystem::path(file).stem();
  }
  return folders;
}

}  // namespace

absl::StatusOr<Reply> GetMarks(const Call& call) {
  std::vector<MarkRow> rows;
  for (const ServedProblem& problem : call.room.problems.All()) {
    RETURN_IF_ERROR(AddMarks(call.room.store, problem, rows));
  }
  const CsvStyle style =
      call.Parameter("style") == "semicolon" ? CsvStyle::kSemicolon : CsvStyle::kComma;
  return Reply{rows.empty() ? MarksHeader(style) : CsvOf(rows, style), ContentType(".csv")};
}

absl::StatusOr<Reply> GetSources(const Call& call) {
  const Store& store = call.room.store;
  ASSIGN_OR_RETURN(const auto attempts, store.Attempts());
  ASSIGN_OR_RETURN(const auto students, store.Students());
  std::map<Id, std::string> folders = FolderNames(students);
  std::set<Id> marked;
  for (const ServedProblem& problem : call.room.problems.All()) {
    ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
    for (const Attempt& attempt : best) marked.insert(attempt.id);
  }
  Zip zip;
  for (const Attempt& attempt : attempts) {
    ASSIGN_OR_RETURN(const WholeAttempt whole, store.AttemptWith(attempt.id));
    const std::string path =
        absl::StrCat(attempt.problem, "/", folders[attempt.student.id], "/attempt-", attempt.id,
                     LowerExtension(attempt.file_name));
    if (!zip.Add("all/" + path, whole.source) ||
        (marked.contains(attempt.id) && !zip.Add("marked/" + path, whole.source))) {
      return EnvironmentFailure("cannot add " + path + " to the archive");
    }
  }
  return Reply{zip.Finish(), ContentType(".zip")};
}

absl::StatusOr<Reply> GetBackup(const Call& call) {
  ASSIGN_OR_RETURN(std::string bytes, call.room.store.Backup());
  return Reply{std::move(bytes), ContentType(kStoreFileName)};
}

}  // namespace digitlab::classroom
