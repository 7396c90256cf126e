#include "bench/judge/grading/trial.h"

#include <algorithm>
#include <csignal>

#include "absl/strings/str_format.h"
#include "bench/run/compile/diagnosis.h"

namespace digitlab {
namespace {

std::pair<Verdict, std::string> EndingOf(const BuiltSubmission& program, const RunResult& run) {
  const Limits& limits = program.limits;
  const std::string arrays = absl::StrFormat(
      " than the limit of %g MB: check the sizes of its arrays (a million ints take about 4 MB)",
      limits.memory_mb);
  if (run.stop == Stop::kMemory) return {Verdict::kMLE, "used more memory" + arrays};
  if (run.stop == Stop::kTime || run.signal == SIGXCPU) {
    return {Verdict::kTLE, absl::StrFormat("used more than %g s of CPU: look for an endless loop, "
                                           "or find a method with fewer steps",
                                           limits.seconds)};
  }
  if (run.stop == Stop::kAsleep || run.stop == Stop::kWaitingForInput) {
    return {Verdict::kIDLE,
            "sat idle until the wall-clock limit stopped it: remove any sleep or pause"};
  }
  if (run.stop == Stop::kProcesses) {
    return {Verdict::kRE,
            absl::StrFormat("started more than %d processes or threads", kMaxProcesses)};
  }
  if (run.stop == Stop::kDisk) {
    return {
        Verdict::kOLE,
        absl::StrFormat("wrote more than %d MB of files in all: it needs to write only the answer",
                        (RunLimits().DiskBytes() >> 20U))};
  }
  if (run.stop == Stop::kFiles) {
    return {Verdict::kOLE, absl::StrFormat("made too many files or folders (the limit is %d): look "
                                           "for a loop that opens a new file each time",
                                           kMaxFiles)};
  }
  if (run.signal == SIGSYS) {
    return {Verdict::kRE,
            "made a system call of another kind of processor, as a 32-bit program does: hand in "
            "the source"};
  }
  if (run.signal == SIGXFSZ) {
    return {Verdict::kOLE, "wrote a file of more than 8 MB: look for an endless loop that prints"};
  }
  if (run.Succeeded()) return {Verdict::kAC, ""};
  if (RanOutOfMemory(run.errors)) {
    return {Verdict::kMLE, "asked for far more memory" + arrays};
  }
  return {Verdict::kRE, CrashReason(run, program.sources)};
}

}  // namespace

Launch LaunchFor(const BuiltSubmission& program, std::size_t answer_bytes) {
  const Limits& limits = program.limits;
  return {program.built.command,
          program.built.environment,
          {.cpu_seconds = limits.seconds,
           .asleep_seconds = 1 + limits.seconds,
           .memory_bytes = BytesIn(limits.memory_mb) + program.empty_bytes,
           .stack_bytes = BytesIn(limits.stack_mb),
           .file_bytes = limits.output_mb ? BytesIn(*limits.output_mb) + 1
                                          : answer_bytes + kSpareOutputBytes}};
}

Outcome JudgeEnding(const BuiltSubmission& program, const RunResult& run) {
  Outcome outcome;
  std::tie(outcome.verdict, outcome.reason) = EndingOf(program, run);
  outcome.timed_out = outcome.verdict == Verdict::kTLE || outcome.verdict == Verdict::kIDLE ||
                      run.stop == Stop::kDisk || run.stop == Stop::kFiles;
  outcome.crashed = outcome.verdict == Verdict::kRE && run.stop == Stop::kNone && run.signal != 0 &&
                    run.signal != SIGSYS;
  outcome.cpu_seconds = run.cpu_seconds;
  outcome.memory_bytes = run.peak_bytes - std::min(run.peak_bytes, program.empty_bytes);
  outcome.errors = run.errors;
  return outcome;
}

absl::StatusOr<Outcome> TryTest(BuiltSubmission& program, const Test& test) {
  if (!test.waiting_input.empty()) {
    ASSIGN_OR_RETURN(const Test loaded, Loaded(test));
    return TryTest(program, loaded);
  }
  if (!program.task.game) return TryBatch(program, test);
  if (!program.task.validators.empty()) return TryAgainstValidator(program, test);
  ASSIGN_OR_RETURN(const auto referee, program.task.game->referee(test.input));
  return TryGame(program, *referee);
}

}  // namespace digitlab
