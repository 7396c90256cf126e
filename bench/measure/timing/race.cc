#include "bench/measure/timing/race.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <new>

#include "absl/strings/str_format.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/text_solver.h"
#include "common/os/memory.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// An approach, made ready for one scope and one pool.
struct PreparedApproach {
  std::function<void(std::size_t input)> run;
  // Runs it too, and returns what is wrong with the answer, or nothing.
  std::function<std::string(std::size_t input)> check;
};

std::string Mismatch(const Numbers& answer, const Numbers& right) {
  if (answer.size() != right.size()) {
    return "it gives " + Counted(answer.size(), "number") + ", not " + WithCommas(right.size());
  }
  const auto [got, wanted] = std::ranges::mismatch(answer, right);
  if (got == answer.end()) return "";
  return absl::StrFormat("number %d of its answer is %d, not %d", got - answer.begin() + 1, *got,
                         *wanted);
}

PreparedApproach PrepareForNumbers(SolveFunction solve, InputPool& pool) {
  return {[solve, &inputs = pool.Inputs()](std::size_t input) {
            Numbers answer = solve(inputs[input]);
            benchmark::DoNotOptimize(answer);
          },
          [solve, &pool](std::size_t input) {
            return Mismatch(solve(pool.Inputs()[input]), pool.Answer(input));
          }};
}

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

PreparedApproach PrepareForText(const Entry& entry, const InputRules& rules, InputPool& pool) {
  const std::vector<PaddedText>& texts = pool.Texts();
  const Sink discard = [](std::string_view text) {
    benchmark::DoNotOptimize(text);
    return absl::OkStatus();
  };
  return {[&, discard](std::size_t input) {
            TextToText(entry, rules, texts[input], discard).IgnoreError();
          },
          [&](std::size_t input) -> std::string {
            std::string answer;
            const absl::Status status =
                TextToText(entry, rules, texts[input], [&answer](std::string_view text) {
                  answer += text;
                  return absl::OkStatus();
                });
            if (!status.ok()) return Message(status);
            return answer == AnswerText(pool.Answer(input)) ? "" : "its text is not the answer";
          }};
}

// Checks as many inputs as the pace allows, which also warms the approach up. The job that it
// returns goes round those alone.
Job CheckAndWeigh(const PreparedApproach& prepared, InputPool& pool, const Pace& pace,
                  Measurement& row) {
  Job job{prepared.run, 0, std::numeric_limits<double>::infinity()};
  double spent = 0;
  do {
    pool.Answer(job.inputs);
    const auto check = [&] { row.failure = prepared.check(job.inputs); };
    const auto check_and_weigh = [&] { row.peak_bytes = PeakHeapBytes(check); };
    const bool weigh = job.inputs == 0 && row.scope == Scope::kSolve;
    const double seconds = weigh ? SecondsToRun(check_and_weigh) : SecondsToRun(check);
    if (!row.failure.empty()) {
      row.failure += ", on " + pool.Origin(job.inputs);
      return job;
    }
    job.rough_seconds = std::min(job.rough_seconds, seconds);
    if (job.inputs > 0) spent += seconds;  // The first run is cold, and a poor guide to the rest.
  } while (++job.inputs < pool.Inputs().size() && spent < pace.checking_seconds);
  return job;
}

}  // namespace

Race::Race(const Problem& problem, int rounds) : problem_(&problem), timetable_(rounds) {
  KeepFreedMemory();
}

void Race::Enter(const std::vector<const Approach*>& approaches, Scope scope, InputPool& pool,
                 const Pace& pace) {
  for (const Approach* approach : approaches) {
    if (scope == Scope::kSolve && IsTextToText(*approach)) continue;
    const Entry& entry = approach->code.plain;
    const PreparedApproach prepared = scope == Scope::kSolve
                                          ? PrepareForNumbers(entry.solve, pool)
                                          : PrepareForText(entry, problem_->batch->relaxed, pool);
    Measurement& row =
        rows_.emplace_back(Measurement{approach->name, scope, pool.ShapeName(), pool.Size()});
    try {
      Job job = CheckAndWeigh(prepared, pool, pace, row);
      if (!row.failure.empty()) continue;
      row.timing.median = job.rough_seconds;
      timetable_.Add(std::move(job), pace, row.timing);
    } catch (const std::bad_alloc&) {
      rows_.pop_back();
      Note("note: " + approach->name + " is left out at " + problem_->size_name + " = " +
           WithCommas(pool.Size()) + ": there is not enough memory for it");
    }
  }
}

}  // namespace digitlab
