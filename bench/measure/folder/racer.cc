#include "bench/measure/folder/racer.h"

#include <algorithm>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_format.h"
#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/functions/callgrind.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// A kernel with a coarse clock may report 0, which no ratio and no logarithm can take.
constexpr double kShortestRun = 1e-6;
constexpr double kLongestForAllTests = 20;

}  // namespace

Racer::Racer(const RaceEntry& entry, const Arena& arena)
    : WholeProgram({{.name = entry.name}, entry.role != RaceRole::kGuest, entry.sources.recipe},
                   arena, entry.sources),
      role_(entry.role),
      language_(entry.sources.language),
      file_(entry.file) {}

absl::Status Racer::Prepare() {
  Build();
  // A game of many queries lasts several times as long as its CPU time, so it gets no more.
  const Task& task = TheArena().TheTask();
  if (Fault().ok() && task.game && role_ != RaceRole::kModel)
    Program().limits.seconds = task.usual_limits.seconds;
  if (!absl::IsAborted(Fault())) return Fault();
  if (role_ == RaceRole::kGuest) {
    wrong_ = Fault();
  } else {
    DropOut(Message(Fault())).IgnoreError();
  }
  return absl::OkStatus();
}

absl::StatusOr<Outcome> Racer::RunOn(const Test& test) {
  if (role_ != RaceRole::kReader) return TryTest(Program(), test);
  ASSIGN_OR_RETURN(const Test loaded, Loaded(test));
  std::string unwanted;
  ASSIGN_OR_RETURN(Outcome outcome, TakeAnswer(Program(), loaded, unwanted));
  if (outcome.verdict == Verdict::kWA) outcome.verdict = Verdict::kAC;  // It owes no answer.
  return outcome;
}

absl::Status Racer::DropOut(const std::string& why) {
  out_ = true;
  if (role_ != RaceRole::kReader) Note("note: " + Printable(Name()) + " drops out: " + why);
  return WrongAnswer(why);
}

void Racer::Retire(const std::string& why) {
  if (!out_ && (role_ == RaceRole::kSlowModel || role_ == RaceRole::kGuest))
    DropOut(why).IgnoreError();
}

absl::Status Racer::Lose(const Test& test, const Outcome& outcome) {
  const Task& task = TheArena().TheTask();
  if (outcome.verdict == Verdict::kTLE) {
    const std::string where = test.size == 0
                                  ? "on " + Printable(test.name)
                                  : "at " + task.size_name + " = " + WithCommas(test.size);
    return DropOut(absl::StrFormat("it needs over %g s %s", Program().limits.seconds, where));
  }
  const std::string failure = FailureOn(task, test, outcome);
  if (role_ == RaceRole::kGuest) {
    wrong_from_ = task.plan.has_sizes ? test.size : 0;
    return wrong_ = WrongAnswer(failure);
  }
  // A slow way may run out of memory too, or of queries, and none need work past the largest size.
  const bool promised =
      role_ == RaceRole::kModel && (!task.plan.has_sizes || test.size <= task.max_size);
  const bool wrong_answer = outcome.verdict == Verdict::kWA && !task.game;
  if (role_ == RaceRole::kReader || (!promised && !wrong_answer)) return DropOut(failure);
  return BadInput(file_ + " got " + failure);
}

absl::StatusOr<Outcome> Racer::Try(const Test& test) {
  if (IsWrongAt(test.size)) return wrong_;
  ASSIGN_OR_RETURN(Outcome outcome, RunOn(test));
  if (!outcome.Passed()) return Lose(test, outcome);
  return outcome;
}

void Racer::Qualify(std::size_t largest) {
  const Task& task = TheArena().TheTask();
  const double racing = std::exchange(Program().limits.seconds, task.usual_limits.seconds);
  const absl::Cleanup restore = [&] { Program().limits.seconds = racing; };
  for (const Test& test : task.plan.tests) {
    // One that runs out of queries on large secrets can still be compared on small ones.
    const std::size_t size = task.game ? task.plan.SizeToScore(test) : 0;
    if (size > largest) continue;
    const absl::StatusOr<Outcome> outcome = RunOn(test);
    if (!outcome.ok()) return Fail(outcome.status());
    if (outcome->verdict == Verdict::kTLE) return;
    if (outcome->Passed()) continue;
    if (!outcome->timed_out) wrong_ = JudgeOnOneTest(TheArena(), Program(), test);
    wrong_.Update(WrongAnswer(FailureOn(task, test, *outcome)));
    wrong_from_ = size;
    if (!absl::IsAborted(wrong_)) Fail(wrong_);
    return;
  }
}

absl::StatusOr<Checked> Racer::Check(InputPool& pool, std::size_t /*input*/) {
  double seconds = 0;
  for (const Test& test : pool.Tests()) {
    if (seconds > kLongestForAllTests && role_ != RaceRole::kModel)
      return DropOut(absl::StrFormat("it needs over %g s for the tests", kLongestForAllTests));
    ASSIGN_OR_RETURN(const Outcome outcome, Try(test));
    seconds += std::max(outcome.cpu_seconds, kShortestRun);
  }
  return Checked{seconds};
}

absl::StatusOr<Counts> Racer::Count(const InputPool& pool) {
  BuiltSubmission& program = Program();
  ASSIGN_OR_RETURN(std::vector<std::string> command, CallgrindCommand(""));
  command.insert(command.end(), program.built.command.begin(), program.built.command.end());
  const Limits racing = program.limits;
  std::swap(command, program.built.command);
  program.limits.seconds = 600;
  program.limits.memory_mb *= 2;
  const absl::Cleanup restore = [&] {
    std::swap(command, program.built.command);
    program.limits = racing;
  };
  Counts total;
  for (const Test& test : pool.Tests()) {
    ASSIGN_OR_RETURN(const Outcome outcome, RunOn(test));
    if (!outcome.Passed()) return WrongAnswer("it fails under Valgrind: " + outcome.reason);
    ASSIGN_OR_RETURN(const Counts counts, ReadCallgrindCounts(program.built.home));
    total.instructions += counts.instructions;
    total.branch_misses += counts.branch_misses;
    total.cache_misses += counts.cache_misses;
  }
  return total;
}

}  // namespace digitlab
