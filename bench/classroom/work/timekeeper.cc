#include "bench/classroom/work/timekeeper.h"

#include <algorithm>
#include <chrono>
#include <exception>
#include <map>
#include <set>
#include <thread>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/classroom/store/standings.h"
#include "bench/classroom/work/child.h"
#include "bench/classroom/work/scratch.h"
#include "bench/cli/entrants.h"
#include "bench/run/source/source_file.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/secrets.h"
#include "common/text/word_lists.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kPointsInCurve = 4;
constexpr std::size_t kLargestPlottedGame = 1000;  // Beyond it, a slow strategy takes minutes.
constexpr std::size_t kNewInOneHeat = 2;
constexpr std::chrono::seconds kFirstPause{2};
constexpr std::chrono::seconds kLongestPause{60};

std::string FileFor(const Attempt& attempt) {
  return absl::StrCat("attempt", attempt.id, LowerExtension(attempt.file_name));
}

// C++ whose `solve` returns a vector is tried as that function, and if that fails, as a whole
// program.
CurveScope FirstScope(const ServedProblem& problem, const WholeAttempt& attempt) {
  if (problem.interactive) return CurveScope::kQueries;
  std::string code = attempt.source;
  std::erase_if(code, absl::ascii_isspace);
  const bool function = !problem.folder && !problem.approaches.empty() &&
                        attempt.language == LanguageName(Language::kCpp) &&
                        HasAny(code, {"Numberssolve(", ">solve("});
  return function ? CurveScope::kSolve : CurveScope::kProcess;
}

// Within the statement, since a student's arrays may fit no more.
std::vector<std::size_t> SizesToMeasure(const ServedProblem& problem) {
  const std::size_t largest =
      problem.interactive ? std::min(problem.max_size, kLargestPlottedGame) : problem.max_size;
  std::vector<std::size_t> sizes = {largest};
  for (const std::size_t size : {30'000, 10'000, 3000, 1000, 300, 100, 30, 10, 3}) {
    const bool fits = size >= problem.min_size && 2 * size <= largest;
    if (fits && sizes.size() < kPointsInCurve) sizes.push_back(size);
  }
  return sizes;
}

std::vector<std::string> OursFor(const ServedProblem& problem, CurveScope scope) {
  std::vector<std::string> names;
  if (problem.folder) {
    for (const ServedApproach& approach : problem.approaches) names.push_back(approach.name);
    return names;
  }
  for (const Approach& approach : problem.built_in->approaches) {
    // Only an export races a whole program on equal terms.
    const bool fair = scope != CurveScope::kProcess || approach.export_verdict;
    if (approach.core && fair) names.push_back(approach.name);
  }
  return names;
}

// Of what `compare --json` printed. One that was wrong at any size has a reason, and no curve.
Timings ReadTimings(const std::string& printed, CurveScope scope) {
  const Json scope_name = scope;
  Timings timings;
  for (const Json& row : Json::parse(printed)) {
    AttemptTiming& timing = timings[row.at("name").get<std::string>()];
    if (!timing.reason.empty()) continue;
    if (row.at("correct") == false) {
      timing = {.reason = row.at("reason")};
    } else if (row.value("scope", scope_name) == scope_name) {
      const double value = row.at(scope == CurveScope::kQueries ? "mean_queries" : "seconds");
      timing.curve.push_back({row.at("size"), value, row.value("seconds_low", value),
                              row.value("seconds_high", value)});
    }
  }
  return timings;
}

// It must be right up to the statement's limit.
bool EarnsCurve(const ServedProblem& problem, const Attempt& attempt) {
  return problem.max_size > 0 && attempt.mark && attempt.mark->largest_size >= problem.max_size;
}

}  // namespace

bool AwaitsCurve(const ServedProblem& problem, const Attempt& attempt) {
  return EarnsCurve(problem, attempt) && !attempt.Measured();
}

Heat NextHeat(const std::vector<Attempt>& attempts) {
  Heat fresh;
  std::map<CurveScope, std::vector<Attempt>> measured;
  for (const Attempt& attempt : attempts) {
    const CurveScope scope = attempt.timing->scope;
    if (attempt.HasCurve()) measured[scope].push_back(attempt);
    if (attempt.Measured() || fresh.attempts.size() == kNewInOneHeat) continue;
    if (fresh.attempts.empty()) fresh.scope = scope;
    if (fresh.scope == scope) fresh.attempts.push_back(attempt);
  }
  if (!fresh.attempts.empty()) return fresh;
  for (const auto& [scope, all] : measured) {
    std::set<std::string> runs;
    for (const Attempt& attempt : all) runs.insert(attempt.timing->run);
    // Queries are the same in every run.
    if (runs.size() > 1 && scope != CurveScope::kQueries && all.size() <= kMaxFunctionFiles) {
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
  std::vector<const ServedProblem*> problems;
  for (const ServedProblem& problem : problems_.All()) problems.push_back(&problem);
  const std::string first = store_.CurrentRound().problem;
  std::ranges::stable_partition(problems,
                                [&](const ServedProblem* each) { return each->name == first; });
  absl::Status fault;
  for (const ServedProblem* problem : problems) {
    absl::StatusOr<bool> measured = MeasureSome(*problem);
    if (absl::IsCancelled(measured.status()) || measured.value_or(false)) return measured;
    fault.Update(measured.status());
  }
  RETURN_IF_ERROR(fault);
  return false;
}

absl::StatusOr<bool> Timekeeper::MeasureSome(const ServedProblem& problem) try {
  ASSIGN_OR_RETURN(auto best, BestAttempts(store_, problem.name));
  std::vector<Attempt> attempts;
  for (Attempt& attempt : best) {
    if (!EarnsCurve(problem, attempt)) continue;
    if (!attempt.timing) {
      ASSIGN_OR_RETURN(const WholeAttempt whole, store_.AttemptWith(attempt.id));
      attempt.timing = AttemptTiming{FirstScope(problem, whole)};
    }
    attempts.push_back(attempt);
  }
  const Heat heat = NextHeat(attempts);
  if (heat.attempts.empty()) return false;
  ASSIGN_OR_RETURN(const Curves ours, store_.OurCurves(problem.name, heat.scope));
  const bool with_ours = heat.whole_class || ours.empty();
  absl::StatusOr<Timings> timings = Compare(problem, heat, with_ours);
  // The programs' own fault, which must not hold up everyone after them.
  if (absl::IsInvalidArgument(timings.status()) && !heat.whole_class) {
    if (problem.folder) Note("cannot time " + problem.name + ": " + Message(timings.status()));
    timings = Timings();
  }
  RETURN_IF_ERROR(timings.status());
  RETURN_IF_ERROR(Record(problem, heat, with_ours, *std::move(timings)));
  return true;
} catch (const std::exception& error) {
  return EnvironmentFailure(error.what());
}

absl::StatusOr<Timings> Timekeeper::Compare(const ServedProblem& problem, const Heat& heat,
                                            bool with_ours) {
  RETURN_IF_ERROR(store_.CheckInPlace());
  RETURN_IF_ERROR(CheckScratchRoom());
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  const ProblemFolder* own = problem.folder ? &problem.folder->Contents() : nullptr;
  std::vector<std::string> words = {"compare", own != nullptr ? own->path.string() : problem.name,
                                    "--json", "--size",
                                    absl::StrJoin(SizesToMeasure(problem), ",")};
  std::vector<std::string> approaches = OursFor(problem, heat.scope);
  // With none of ours named, compare would take all the core ones.
  if (!with_ours)
    approaches = {own != nullptr ? approaches.front() : problem.built_in->default_export};
  for (const Attempt& attempt : heat.attempts) {
    ASSIGN_OR_RETURN(const WholeAttempt whole, store_.AttemptWith(attempt.id));
    const std::string file = FileFor(attempt);
    RETURN_IF_ERROR(WriteFile(folder.Path() / file, whole.source));
    (heat.scope == CurveScope::kSolve ? approaches : words).push_back(file);
  }
  if (!problem.approaches.empty())
    words.insert(words.end(), {"--approach", absl::StrJoin(approaches, ",")});
  const int seconds =
      120 + 30 * static_cast<int>(heat.attempts.size() + (own != nullptr ? approaches.size() : 0));
  const auto give_way = [&] { return busy_() || !CheckScratchRoom().ok(); };
  const absl::StatusOr<std::string> printed = RunDigitlab(words, folder.Path(), seconds, give_way);
  if (printed.ok()) return ReadTimings(*printed, heat.scope);
  return own != nullptr ? problem.folder->Retold(printed.status()) : printed.status();
}

absl::Status Timekeeper::Record(const ServedProblem& problem, const Heat& heat, bool with_ours,
                                Timings timings) {
  Curves ours;
  for (const std::string& name : OursFor(problem, heat.scope)) {
    if (!timings[name].curve.empty()) ours[name] = timings[name].curve;
  }
  if (with_ours) RETURN_IF_ERROR(store_.SetOurCurves(problem.name, heat.scope, ours));
  const std::string run = RandomSecret(kCodeLength);
  for (const Attempt& attempt : heat.attempts) {
    AttemptTiming& timing = timings[FileFor(attempt)];
    timing.scope = heat.scope;
    timing.run = run;
    if (timing.curve.empty()) {
      // What compare says of a folder's test may give a secret one away.
      if (timing.reason.empty() || problem.folder) timing.reason = "it could not be measured";
      if (heat.scope == CurveScope::kSolve) timing = {.scope = CurveScope::kProcess};
    }
    RETURN_IF_ERROR(store_.SetTiming(attempt, timing));
  }
  return absl::OkStatus();
}

}  // namespace digitlab::classroom
