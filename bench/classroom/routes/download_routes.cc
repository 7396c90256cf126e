// What the teacher takes away: the marks, the sources, and a backup.
#include <set>

#include "absl/strings/str_cat.h"
#include "approaches/problems.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/store/standings.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"
#include "bench/judge/homework/zip.h"

namespace digitlab::classroom {
namespace {

// A record for each student, if anybody has tried this problem or the round is about it.
absl::Status AddMarks(const Store& store, const Problem& problem,
                      std::vector<nlohmann::ordered_json>& records) {
  ASSIGN_OR_RETURN(const Json students, store.Students());
  ASSIGN_OR_RETURN(const Json attempts, store.Attempts());
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
  std::map<Id, std::int64_t> tries;
  std::map<Id, std::int64_t> waiting;
  for (const Json& attempt : attempts) {
    if (attempt["problem"] != problem.name) continue;
    ++tries[attempt["student_id"]];
    if (attempt["verdict"].is_null()) ++waiting[attempt["student_id"]];
  }
  if (tries.empty() && store.CurrentRound().problem != problem.name) return absl::OkStatus();
  std::map<Id, Json> marks;
  for (const Json& attempt : best) {
    ASSIGN_OR_RETURN(const Json submission, store.SubmissionWith(attempt["id"]));
    Json& mark = marks[attempt["student_id"]] = submission["result"];
    mark.update(attempt);
    mark.update(submission["terms"]);
    const Terms terms = submission["terms"];
    mark["largest_test"] = terms.size > 0 ? terms.size : problem.max_size;
  }
  for (const Json& student : students) {
    const Id id = student["id"];
    const Json none = {{"verdict", VerdictName(Verdict::kNJ)},
                       {"score", 0},
                       {"reason", tries[id] > 0 ? "still in the queue" : "handed nothing in"}};
    Json mark = marks.contains(id) ? marks[id] : none;
    mark["waiting"] = waiting[id];
    nlohmann::ordered_json& record = records.emplace_back(nlohmann::ordered_json{
        {"student", student["name"]}, {"problem", problem.name}, {"attempts", tries[id]}});
    for (const char* key : {"verdict", "score", "place", "passed", "tests", "largest_size",
                            "mean_queries", "language", "submitted_at", "reason", "waiting",
                            "seconds", "memory_mb", "stack_mb", "largest_test"}) {
      record[key] = mark.value(key, Json());
    }
  }
  return absl::OkStatus();
}

// For each student, a different name for a folder, which is safe on any system.
std::map<Id, std::string> FolderNames(const Json& students) {
  std::vector<Submission> named;
  for (const Json& student : students) named.push_back({.name = student["name"]});
  std::map<Id, std::string> folders;
  for (std::size_t at = 0; const std::string& file : FeedbackFileNames(named)) {
    folders[students[at++]["id"]] = std::filesystem::path(file).stem();
  }
  return folders;
}

}  // namespace

absl::StatusOr<Reply> GetMarks(const Call& call) {
  std::vector<nlohmann::ordered_json> records;
  for (const Problem& problem : AllProblems()) {
    RETURN_IF_ERROR(AddMarks(call.room.store, problem, records));
  }
  const bool semicolons = call.Parameter("style") == "semicolon";
  return Reply{CsvOf(records, semicolons ? CsvStyle::kSemicolon : CsvStyle::kComma),
               ContentType(".csv")};
}

absl::StatusOr<Reply> GetSources(const Call& call) {
  const Store& store = call.room.store;
  ASSIGN_OR_RETURN(const Json attempts, store.Attempts());
  ASSIGN_OR_RETURN(const Json students, store.Students());
  std::map<Id, std::string> folders = FolderNames(students);
  std::set<Id> marked;
  for (const Problem& problem : AllProblems()) {
    ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
    for (const Json& attempt : best) marked.insert(attempt["id"].get<Id>());
  }
  Zip zip;
  for (const Json& attempt : attempts) {
    const Id id = attempt["id"];
    ASSIGN_OR_RETURN(const Json submission, store.SubmissionWith(id));
    const std::string path =
        absl::StrCat(attempt["problem"].get<std::string>(), "/", folders[attempt["student_id"]],
                     "/attempt-", id, LowerExtension(attempt["file_name"].get<std::string>()));
    if (!zip.Add("all/" + path, submission["source"]) ||
        (marked.contains(id) && !zip.Add("marked/" + path, submission["source"]))) {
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
