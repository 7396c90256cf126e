#include "bench/measure/contenders/in_process.h"

#include <benchmark/benchmark.h>

#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"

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

}  // namespace

InProcess::InProcess(const Problem& problem, const Approach& approach, bool with_io)
    : Contender({approach}),
      problem_(problem),
      entry_(approach.code.plain),
      scope_(with_io || IsTextToText(approach) ? Scope::kText : Scope::kSolve),
      threads_(ThreadsUsed(approach)) {
  KeepFreedMemory();
}

absl::StatusOr<Checked> InProcess::CheckNumbers(InputPool& pool, std::size_t input) const {
  Numbers answer;
  Checked checked;
  checked.seconds = SecondsToRun([&] {
    checked.peak_bytes = PeakHeapBytes([&] { answer = entry_.solve(pool.Inputs()[input]); });
  });
  const std::string mismatch = Mismatch(answer, pool.Answer(input));
  if (!mismatch.empty()) return WrongAnswer(mismatch + ", on " + pool.Origin(input));
  return checked;
}

absl::StatusOr<Checked> InProcess::CheckText(InputPool& pool, std::size_t input) const {
  const PaddedText& text = pool.Texts()[input];
  std::string answer;
  const Sink keep = [&answer](std::string_view piece) {
    answer += piece;
    return absl::OkStatus();
  };
  absl::Status status;
  const double seconds =
      SecondsToRun([&] { status = TextToText(entry_, problem_.batch->relaxed, text, keep); });
  if (answer != AnswerText(pool.Answer(input)))
    status.Update(WrongAnswer("its text is not the answer"));
  if (!status.ok()) return WrongAnswer(Message(status) + ", on " + pool.Origin(input));
  return Checked{seconds};
}

absl::StatusOr<Checked> InProcess::Check(InputPool& pool, std::size_t input) {
  const UseThreads so_many(threads_);
  return scope_ == Scope::kSolve ? CheckNumbers(pool, input) : CheckText(pool, input);
}

Call InProcess::CallOn(InputPool& pool) const {
  if (scope_ == Scope::kSolve) {
    // The bare function, which spares each timed call a step.
    return [solve = *entry_.solve.target<SolveFunction>(),
            &inputs = pool.Inputs()](std::size_t input) {
      Numbers answer = solve(inputs[input]);
      benchmark::DoNotOptimize(answer);
    };
  }
  const Sink discard = [](std::string_view text) {
    benchmark::DoNotOptimize(text);
    return absl::OkStatus();
  };
  return [this, discard, &texts = pool.Texts()](std::size_t input) {
    TextToText(entry_, problem_.batch->relaxed, texts[input], discard).IgnoreError();
  };
}

absl::StatusOr<double> InProcess::Time(InputPool& pool, const Calls& calls) {
  return TimeCalls(CallOn(pool), calls, threads_);
}

}  // namespace digitlab
