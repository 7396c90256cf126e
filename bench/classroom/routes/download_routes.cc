// What the teacher takes away: the marks, and the sources.
#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>
#include <set>

#include "absl/strings/str_cat.h"
#include "approaches/problems.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/store/standings.h"
#include "bench/cli/output/judge_records.h"
#include "bench/judge/feedback/feedback.h"

namespace digitlab::classroom {
namespace {

JsonValue CellOf(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_integer()) return value.get<std::int64_t>();
  return value.is_number() ? JsonValue(value.get<double>()) : JsonValue(nullptr);
}

// A record for each student, if anybody has tried this problem or the round is about it.
absl::Status AddMarks(const Store& store, const Problem& problem,
                      std::vector<JsonRecord>& records) {
  ASSIGN_OR_RETURN(const Json students, store.Students());
  ASSIGN_OR_RETURN(const Json attempts, store.Attempts());
  ASSIGN_OR_RETURN(const auto best, BestAttempts(store, problem.name));
  std::map<Id, std::int64_t> tries;
  for (const Json& attempt : attempts) {
    if (attempt["problem"] == problem.name) ++tries[attempt["student_id"]];
  }
  if (tries.empty() && store.CurrentRound().problem != problem.name) return absl::OkStatus();
  std::map<Id, Json> marks;
  for (const Json& attempt : best) {
    ASSIGN_OR_RETURN(const Json submission, store.SubmissionWith(attempt["id"]));
    (marks[attempt["student_id"]] = submission["result"]).update(attempt);
  }
  for (const Json& student : students) {
    const Id id = student["id"];
    const Json none = {{"verdict", VerdictName(Verdict::kNJ)},
                       {"score", 0},
                       {"reason", tries[id] > 0 ? "still in the queue" : "handed nothing in"}};
    const Json& mark = marks.contains(id) ? marks[id] : none;
    JsonRecord& record = records.emplace_back(JsonRecord{
        {"student", CellOf(student["name"])}, {"problem", problem.name}, {"attempts", tries[id]}});
    for (const char* key : {"verdict", "score", "place", "passed", "tests", "largest_size",
                            "mean_queries", "language", "submitted_at", "reason"}) {
      record.emplace_back(key, CellOf(mark.value(key, Json())));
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

class Zip {
 public:
  Zip() {
    const auto append = [](archive* /*zip*/, void* bytes, const void* data, std::size_t size) {
      static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
      return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip_.get());
    archive_write_set_bytes_in_last_block(zip_.get(), 1);
    archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr);
  }

  absl::Status Add(const std::string& path, const std::string& text) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    if (archive_write_header(zip_.get(), entry.get()) >= ARCHIVE_WARN &&
        archive_write_data(zip_.get(), text.data(), text.size()) == std::ssize(text)) {
      return absl::OkStatus();
    }
    return EnvironmentFailure("cannot add " + path + " to the archive");
  }

  std::string Finish() {
    archive_write_close(zip_.get());
    return std::move(bytes_);
  }

 private:
  std::string bytes_;
  std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(),
                                                               archive_write_free};
};

}  // namespace

absl::StatusOr<Reply> GetMarks(const Call& call) {
  std::vector<JsonRecord> records;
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
    RETURN_IF_ERROR(zip.Add("all/" + path, submission["source"]));
    if (marked.contains(id)) RETURN_IF_ERROR(zip.Add("marked/" + path, submission["source"]));
  }
  return Reply{zip.Finish(), ContentType(".zip")};
}

}  // namespace digitlab::classroom
