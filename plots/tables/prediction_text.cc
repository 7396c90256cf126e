#include "plots/tables/prediction_text.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// To two figures: a third would be noise.
double Roughly(double value) {
  const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
  return std::round(value / unit) * unit;
}

std::string LongTimePhrase(double seconds) {
  for (const auto& [length, unit] :
       {std::pair{31'557'600, "years"}, {86'400, "days"}, {3600, "hours"}, {60, "minutes"}}) {
    if (seconds >= 2.0 * length)
      return absl::StrFormat("%.10g %s", Roughly(seconds / length), unit);
  }
  return FormatSeconds(Roughly(seconds));
}

std::string AmountPhrase(const ProblemResults& problem, double amount) {
  if (problem.folder && amount > kBeyondAnyWait)
    return problem.batch ? "longer than the universe has lasted" : "over 10¹⁸ queries";
  return "about " + (problem.batch
                         ? LongTimePhrase(amount)
                         : Counted(std::llround(problem.folder ? Roughly(amount) : amount), "query",
                                   "queries"));
}

std::string Doubt(const ProblemResults& problem, const Forecast& forecast) {
  if (forecast.mostly_fixed) {
    return problem.batch ? "a guess: so far its time is mostly a fixed cost"
                         : "a guess: so far its queries have hardly grown";
  }
  if (!problem.batch) return "";
  const auto& [size, seconds] = forecast.measured.back();
  const Measurement* reading = ReadingOf(problem, forecast.name, std::llround(size));
  const bool hidden = reading != nullptr && 2 * reading->timing.median > seconds;
  return hidden ? "reading may hide how its method grows" : "";
}

}  // namespace

std::string OvertakingPhrase(const ProblemResults& problem, const Overtaking& overtaking) {
  return absl::StrFormat("overtakes %s at about %s%s", Printable(overtaking.rival),
                         SizePhrase(problem, std::llround(Roughly(overtaking.size))),
                         overtaking.predicted ? " (predicted)" : "");
}

std::string PredictionText(const ProblemResults& problem, std::size_t size) {
  const auto target = static_cast<double>(size);
  std::vector<Forecast> forecasts = Forecasts(problem);
  std::ranges::stable_sort(forecasts, {}, [&](const Forecast& each) { return each.At(target); });
  Table table{{{problem.folder ? "program" : "approach"},
               {"predicted", Align::kRight},
               {"grows like"},
               {"measured up to", Align::kRight},
               {""}}};
  for (const Forecast& each : forecasts) {
    const double amount = each.At(target);
    table.rows.push_back(
        {Printable(each.name, 40) + ThreadsMark(problem, each.name), AmountPhrase(problem, amount),
         each.law, WithCommas(std::llround(each.measured.back().size)), Doubt(problem, each)});
  }
  std::string text = "A prediction for " + SizePhrase(problem, size) + ", not a measurement\n\n" +
                     TerminalTable(table) + "\n";
  const std::vector<Overtaking> overtakings = Overtakings(forecasts, target);
  for (const Overtaking& each : overtakings)
    text += Printable(each.name) + " " + OvertakingPhrase(problem, each) + ".\n";
  if (overtakings.empty()) text += "None clearly overtakes another up to that size.\n";
  return text + "To check it, compare with --size " + std::to_string(size) + ".\n";
}

}  // namespace digitlab
