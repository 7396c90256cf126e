#include "bench/measure/timing/cases.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <limits>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// What `solve` does between the input's bytes and the answer's.
absl::Status TextToText(const Entry& entry, const InputRules& rules, const PaddedText& text,
                        const Sink& sink) {
  if (entry.solve_text != nullptr) {
    const auto answer = SolveText(entry.solve_text, text.View());
    return answer ? sink(answer->text) : WrongAnswer("it declines a clean input");
  }
  ASSIGN_OR_RETURN(const ParsedInput parsed, ReadNumbersText(text.View(), rules));
  return WriteNumbers(entry.solve(parsed.numbers), sink);
}

void SolveNumbersIn(Case& made, SolveFunction solve, InputPool& pool) {
  made.job.run = [solve, &inputs = pool.Inputs()](std::size_t input) {
    Numbers answer = solve(inputs[input]);
    benchmark::DoNotOptimize(answer);
  };
  made.check = [solve, &pool](std::size_t input) -> absl::StatusOr<Checked> {
    Numbers answer;
    Checked checked;
    checked.seconds = SecondsToRun(
        [&] { checked.peak_bytes = PeakHeapBytes([&] { answer = solve(pool.Inputs()[input]); }); });
    const std::string mismatch = Mismatch(answer, pool.Answer(input));
    if (!mismatch.empty()) return WrongAnswer(mismatch + ", on " + pool.Origin(input));
    return checked;
  };
}

void SolveTextIn(Case& made, const Entry& entry, const InputRules& rules, InputPool& pool) {
  const std::vector<PaddedText>& texts = pool.Texts();
  const Sink discard = [](std::string_view text) {
    benchmark::DoNotOptimize(text);
    return absl::OkStatus();
  };
  made.job.run = [&, discard](std::size_t input) {
    TextToText(entry, rules, texts[input], discard).IgnoreError();
  };
  made.check = [&](std::size_t input) -> absl::StatusOr<Checked> {
    std::string answer;
    const Sink keep = [&answer](std::string_view text) {
      answer += text;
      return absl::OkStatus();
    };
    absl::Status status;
    const double seconds =
        SecondsToRun([&] { status = TextToText(entry, rules, texts[input], keep); });
    if (answer != AnswerText(pool.Answer(input)))
      status.Update(WrongAnswer("its text is not the answer"));
    if (!status.ok()) return WrongAnswer(Message(status) + ", on " + pool.Origin(input));
    return Checked{seconds};
  };
}

}  // namespace

std::string CaseFamily(const Problem& problem, const std::string& approach,
                       const std::string& shape) {
  return absl::StrCat(problem.name, "/", approach, "/", shape);
}

Case BlankCase(const Problem& problem, Measurement row, std::size_t inputs) {
  std::string name = absl::StrCat(CaseFamily(problem, row.name, row.shape), "/", row.size);
  return {std::move(row), {.inputs = inputs, .name = std::move(name)}};
}

Case ApproachCase(const Problem& problem, const Approach& approach, Scope scope, InputPool& pool) {
  Case made = BlankCase(problem, {approach.name, scope, pool.ShapeName(), pool.Size()},
                        pool.Inputs().size());
  made.row.threads = made.job.threads = ThreadsUsed(approach);
  if (scope == Scope::kSolve) {
    SolveNumbersIn(made, approach.code.plain.solve, pool);
  } else {
    SolveTextIn(made, approach.code.plain, problem.batch->relaxed, pool);
  }
  return made;
}

absl::Status CheckCase(Case& checked, double seconds) {
  Job& job = checked.job;
  const UseThreads threads(job.threads);
  job.rough_seconds = std::numeric_limits<double>::infinity();
  std::size_t input = 0;
  do {
    ASSIGN_OR_RETURN(const Checked run, checked.check(input));
    job.rough_seconds = std::min(job.rough_seconds, run.seconds);
    if (input == 0) checked.row.peak_bytes = run.peak_bytes;
    if (input > 0) seconds -= run.seconds;  // The first run is cold, and a poor guide to the rest.
  } while (++input < job.inputs && seconds > 0);
  job.inputs = input;
  checked.row.timing.median = job.rough_seconds;
  return absl::OkStatus();
}

std::string Mismatch(const Numbers& answer, const Numbers& right) {
  if (answer.size() != right.size()) {
    return "it gives " + Counted(answer.size(), "number") + ", not " + WithCommas(right.size());
  }
  const auto [got, wanted] = std::ranges::mismatch(answer, right);
  if (got == answer.end()) return "";
  return absl::StrFormat("number %d of its answer is %d, not %d", got - answer.begin() + 1, *got,
                         *wanted);
}

}  // namespace digitlab
