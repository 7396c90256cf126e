#include "bench/classroom/work/timekeeper.h"

#include <algorithm>
#include <chrono>
#include <exception>
#include <map>
#include <set>
#include <thread>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/problems.h"
#include "bench/classroom/store/standings.h"
#include "bench/classroom/work/child.h"
#include "bench/classroom/work/scratch.h"
#include "bench/judge/homework/source_file.h"
#include "bench/measure/functions/lineup.h"
#include "common/model/extend.h"
#include "common/model/sort_by.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/secrets.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kPointsInCurve = 4;
constexpr std::size_t kNewInOneHeat = 2;
constexpr std::chrono::seconds kFirstPause{2};
constexpr std::chrono::seconds kLongestPause{60};

std::string FileFor(const Json& attempt) {
  return absl::StrCat("attempt", attempt["id"].get<Id>(),
                      LowerExtension(attempt["file_name"].get<std::string>()));
}

// A guess: one that fails as a function is then timed as a process.
std::string LikelyScope(const Problem& problem, const Json& submission) {
  if (problem.interactive) return "queries";
  std::string source = submission["source"];
  std::erase_if(source, absl::ascii_isspace);
  const bool cpp = submission["result"]["language"] == LanguageName(Language::kCpp);
  const bool solves =
      absl::StrContains(source, "Numberssolve(") || absl::StrContains(source, ">solve(");
  return cpp && solves ? "solve" : "process";
}

// Within the statement, since a student's arrays may fit no more.
std::vector<std::size_t> SizesToMeasure(const Problem& problem) {
  std::vector<std::size_t> sizes = {problem.max_size};
  for (const std::size_t size : {30'000, 10'000, 3000, 1000, 300, 100, 30, 10, 3}) {
    const bool fits = size >= problem.min_size && 2 * size <= problem.max_size;
    if (fits && sizes.size() < kPointsInCurve) sizes.push_back(size);
  }
  return sizes;
}

std::vector<std::string> OursFor(const Problem& problem, const std::string& scope) {
  std::vector<std::string> names;
  for (const Approach& approach : problem.approaches) {
    // Only an export races a whole program on equal terms.
    const bool fair = scope != "process" || approach.export_verdict;
    if (approach.core && fair) names.push_back(approach.name);
  }
  return names;
}

// The `curve` that compare's rows give to this name, or else a `reason`.
Json CurveIn(const Json& rows, const std::string& name, const std::string& scope) {
  Json curve = Json::array();
  for (const Json& row : rows) {
    if (row["name"] != name) continue;
    if (row["correct"] == false) return {{"reason", row["reason"]}};
    if (row.value("scope", scope) != scope) continue;
    const Json& value = row[scope == "queries" ? "mean_queries" : "seconds"];
    curve.push_back({{"size", row["size"]},
                     {"value", value},
                     {"low", row.value("seconds_low", value)},
                     {"high", row.value("seconds_high", value)}});
  }
  if (curve.empty()) return {{"reason", "it could not be measured"}};
  return {{"curve", curve}};
}

// It must be right up to the statement's limit.
bool EarnsCurve(const Problem& problem, const Json& attempt) {
  return attempt["largest_size"] >= problem.max_size;
}

}  // namespace

bool AwaitsCurve(const Problem& problem, const Json& attempt) {
  return EarnsCurve(problem, attempt) && !attempt["timing"].contains("run");
}

Heat NextHeat(const std::vector<Json>& attempts) {
  Heat fresh;
  std::map<std::string, std::vector<Json>> measured;
  for (const Json& attempt : attempts) {
    const Json& timing = attempt["timing"];
    const std::string scope = timing["scope"];
    if (timing.contains("curve")) measured[scope].push_back(attempt);
    if (timing.contains("run") || fresh.attempts.size() == kNewInOneHeat) continue;
    if (fresh.attempts.empty()) fresh.scope = scope;
    if (fresh.scope == scope) fresh.attempts.push_back(attempt);
  }
  if (!fresh.attempts.empty()) return fresh;
  for (const auto& [scope, all] : measured) {
    std::set<std::string> runs;
    for (const Json& attempt : all) runs.insert(attempt["timing"]["run"].get<std::string>());
    // Queries are the same in every run.
    if (runs.size() > 1 && scope != "queries" && all.size() <= kMaxFunctionFiles) {
      return {scope, all, true};
    }
  }
  return {};
}

void Timekeeper::Run() {
  std::int64_t settled = -1;  // The store's revision at which there was nothing more to do.
  std::chrono::steady_clock::time_point next_try;
  std::chrono::seconds pause = kFirstPause;
  while (!Interrupted()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    const std::int64_t revision = store_.Revision();
    if (revision == settled || busy_() || std::chrono::steady_clock::now() < next_try) continue;
    const absl::StatusOr<bool> measured = MeasureNext();
    if (absl::IsCancelled(measured.status())) continue;
    if (!measured.value_or(true)) settled = revision;
    // A full disk costs nothing to ask about. Any other failure may take a minute to come again.
    const bool costly = !measured.ok() && CheckScratchRoom().ok();
    pause = costly ? std::min(2 * pause, kLongestPause) : kFirstPause;
    if (!measured.ok()) next_try = std::chrono::steady_clock::now() + pause;
    const std::scoped_lock lock(mutex_);
    if (!measured.ok() && trouble_.empty())
      Note("cannot time for now: " + Message(measured.status()));
    trouble_ = Message(measured.status());
  }
}

std::string Timekeeper::Trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

// The round's own problem goes first. One that fails does not hold up the others.
absl::StatusOr<bool> Timekeeper::MeasureNext() {
  std::vector<const Problem*> problems = *SelectProblems("");
  const std::string first = store_.CurrentRound().problem;
  SortBy(problems, [&](const Problem* each) { return each->name != first; });
  absl::Status fault;
  for (const Problem* problem : problems) {
    absl::StatusOr<bool> measured = MeasureSome(*problem);
    if (absl::IsCancelled(measured.status()) || measured.value_or(false)) return measured;
    fault.Update(measured.status());
  }
  RETURN_IF_ERROR(fault);
  return false;
}

absl::StatusOr<bool> Timekeeper::MeasureSome(const Problem& problem) try {
  ASSIGN_OR_RETURN(std::vector<Json> attempts, BestAttempts(store_, problem.name));
  std::erase_if(attempts, [&](const Json& attempt) { return !EarnsCurve(problem, attempt); });
  for (Json& attempt : attempts) {
    if (!attempt["timing"].is_null()) continue;
    ASSIGN_OR_RETURN(const Json submission, store_.SubmissionWith(attempt["id"]));
    attempt["timing"] = {{"scope", LikelyScope(problem, submission)}};
  }
  const Heat heat = NextHeat(attempts);
  if (heat.attempts.empty()) return false;
  ASSIGN_OR_RETURN(const Json ours, store_.OurCurves(problem.name, heat.scope));
  const bool with_ours = heat.whole_class || ours.empty();
  absl::StatusOr<Json> rows = Compare(problem, heat, with_ours);
  // The programs' own fault, which must not hold up everyone after them.
  if (absl::IsInvalidArgument(rows.status()) && !heat.whole_class) rows = Json::array();
  RETURN_IF_ERROR(rows.status());
  RETURN_IF_ERROR(Record(problem, heat, with_ours, *rows));
  return true;
} catch (const std::exception& error) {
  return EnvironmentFailure(error.what());
}

absl::StatusOr<Json> Timekeeper::Compare(const Problem& problem, const Heat& heat, bool with_ours) {
  RETURN_IF_ERROR(store_.CheckInPlace());
  RETURN_IF_ERROR(CheckScratchRoom());
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  std::vector<std::string> words = {"compare", problem.name, "--json", "--size",
                                    absl::StrJoin(SizesToMeasure(problem), ",")};
  // With none of ours named, compare would take all the core ones.
  std::vector<std::string> approaches =
      with_ours ? OursFor(problem, heat.scope) : std::vector{problem.default_export};
  for (const Json& attempt : heat.attempts) {
    ASSIGN_OR_RETURN(const Json submission, store_.SubmissionWith(attempt["id"]));
    const std::string file = FileFor(attempt);
    RETURN_IF_ERROR(WriteFile(folder.Path() / file, submission["source"].get<std::string>()));
    (heat.scope == "solve" ? approaches : words).push_back(file);
  }
  Extend(words, {"--approach", absl::StrJoin(approaches, ",")});
  const int seconds = 120 + 30 * static_cast<int>(heat.attempts.size());
  const auto give_way = [&] { return busy_() || !CheckScratchRoom().ok(); };
  ASSIGN_OR_RETURN(const ProcessResult result,
                   RunDigitlab(words, folder.Path(), seconds, give_way));
  if (result.exit_status == 2) return BadInput(ComplaintOf(result));
  if (result.exit_status > 2) return EnvironmentFailure(ComplaintOf(result));
  return Json::parse(result.output);
}

absl::Status Timekeeper::Record(const Problem& problem, const Heat& heat, bool with_ours,
                                const Json& rows) {
  Json ours = Json::object();
  for (const std::string& name : OursFor(problem, heat.scope)) {
    const Json found = CurveIn(rows, name, heat.scope);
    if (found.contains("curve")) ours[name] = found["curve"];
  }
  if (with_ours) RETURN_IF_ERROR(store_.SetOurCurves(problem.name, heat.scope, ours));
  const std::string run = RandomSecret(kCodeLength);
  for (const Json& attempt : heat.attempts) {
    Json timing = CurveIn(rows, FileFor(attempt), heat.scope);
    timing.update({{"scope", heat.scope}, {"run", run}});
    if (heat.scope == "solve" && !timing.contains("curve")) timing = {{"scope", "process"}};
    RETURN_IF_ERROR(store_.SetTiming(attempt, timing));
  }
  return absl::OkStatus();
}

}  // namespace digitlab::classroom
