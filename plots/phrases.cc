#include "plots/phrases.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"

namespace digitlab {

std::string SizePhrase(const ProblemResults& problem, std::size_t size) {
  return problem.on_tests ? Counted(size, "test") : problem.size_name + " = " + WithCommas(size);
}

std::string AtSizePhrase(const ProblemResults& problem, std::size_t size) {
  return (problem.on_tests ? "on " : "at ") + SizePhrase(problem, size);
}

std::string StartUpPhrase(const Measurement& row) { return row.name + " start-up"; }

std::string ReadingPhrase(const Measurement& row) { return row.name + " start-up and reading"; }

std::string SpreadPhrase(const Timing& timing) {
  if (timing.repetitions < 2) return kNoValue;
  const double percent = 50 * (timing.high - timing.low) / timing.median;
  return absl::StrFormat("±%.*f%%", percent < 9.95 ? 1 : 0, percent);
}

std::string MeanPhrase(const GameMeasurement& row) {
  return absl::StrFormat("%.1f", MeanQueries(row));
}

std::string CountPhrase(std::optional<int> count) { return count ? WithCommas(*count) : kNoValue; }

std::string ExponentPhrase(double exponent) {
  const std::string text = absl::StrFormat("%.1f", exponent);
  return text == "-0.0" ? "0.0" : text;
}

std::string FineRatioPhrase(double ratio) {
  return ratio >= 0.1 && ratio < 9.95 ? absl::StrFormat("%.2f×", ratio) : FormatRatio(ratio);
}

std::string ScopePhrase(Scope scope) {
  constexpr std::array kPhrases = {"solving alone", "text to text", "the whole program"};
  return kPhrases.at(static_cast<std::size_t>(scope));
}

std::string ThreadsMark(int threads) {
  return threads > 1 ? " (" + Counted(threads, "thread") + ")" : "";
}

std::string ThreadsMark(const ProblemResults& problem, const std::string& name) {
  return ThreadsMark(ThreadsOf(problem, name));
}

std::string VersusPhrase(const Timing& timing, const Timing& other) {
  if (Tied(timing, other)) return "tie";
  const double ratio = other.median / timing.median;
  return FormatRatio(std::max(ratio, 1 / ratio)) + (ratio > 1 ? " faster" : " slower");
}

std::string MachinePhrase(const Machine& machine) {
  return Printable(absl::StrFormat(
      "%s%s (%s), %s%s%s%s", machine.optimised ? "" : "NOT OPTIMISED: ", machine.cpu,
      machine.vectors, machine.compiler, machine.flags.empty() ? "" : " ", machine.flags,
      machine.commit.empty() ? "" : ", commit " + machine.commit));
}

std::string EffortPhrase(Effort effort) {
  constexpr std::array kPhrases = {"a smoke run, too short to trust", "a quick run", "a full run",
                                   "a Google Benchmark run"};
  return kPhrases.at(static_cast<std::size_t>(effort));
}

}  // namespace digitlab
