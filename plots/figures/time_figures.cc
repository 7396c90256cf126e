#include "plots/figures/time_figures.h"

#include <algorithm>
#include <array>
#include <functional>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"
#include "plots/figures/overheads.h"
#include "plots/growth.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// Turns a row into a reading, or leaves it out.
using Reader = std::function<std::optional<Reading>(const Measurement& row)>;

Reading ScaledTime(const Measurement& row, double factor) {
  return {static_cast<double>(row.size), row.timing.median * factor, row.timing.low * factor,
          row.timing.high * factor};
}

Reading SpeedUp(std::size_t x, double seconds_before, const Timing& timing) {
  return {static_cast<double>(x), seconds_before / timing.median, seconds_before / timing.high,
          seconds_before / timing.low};
}

// A curve for each approach, against the size.
LineChart SweepChart(const ProblemResults& problem, Scope scope, Heading heading, Axis y,
                     const Reader& read) {
  LineChart chart{
      std::move(heading),
      {problem.size_name + (problem.folder ? "" : ", the count of numbers"), Unit::kCount, true},
      std::move(y)};
  for (const ListedApproach& listed : problem.ladder) {
    Series series{.label = listed.name, .style = StyleOf(problem, listed.name)};
    for (const Measurement* row : TimeSweep(problem, listed.name, scope)) {
      if (const auto reading = read(*row)) series.readings.push_back(*reading);
    }
    if (!series.readings.empty()) chart.series.push_back(std::move(series));
  }
  const std::vector<std::size_t> sizes = MeasuredSizes(problem, scope);
  if (!sizes.empty() && sizes.front() <= problem.statement_size &&
      problem.statement_size <= sizes.back()) {
    chart.guides = {{static_cast<double>(problem.statement_size),
                     (problem.folder ? "the largest test, " : "the statement's limit, ") +
                         WithCommas(problem.statement_size)}};
  }
  return chart;
}

Figure WithThreadsMarked(const ProblemResults& problem, LineChart chart) {
  for (Series& series : chart.series) series.label += ThreadsMark(problem, series.label);
  return MakeFigure(std::move(chart));
}

// Only our own approaches have a known cost.
std::string GrowthNote(const ProblemResults& problem, const Series& series) {
  std::vector<SizedAmount> times;
  times.reserve(series.readings.size());
  for (const Reading& reading : series.readings) times.push_back({reading.x, reading.y});
  const auto listed = std::ranges::find(problem.ladder, series.label, &ListedApproach::name);
  if (!listed->cost.empty()) return CostAgainstTimes(listed->cost, problem.size_name, times);
  const auto exponent = GrowthExponent(times);
  return exponent ? "exponent " + ExponentPhrase(*exponent) : "";
}

LineChart TimeBySizeChart(const ProblemResults& problem, Scope scope, Heading heading) {
  heading.title = problem.name + ": time against size, " + ScopePhrase(scope);
  heading.subtitle =
      "Lower is faster, and a band is the spread. Slope 1 is linear and 2 quadratic; a level "
      "stretch is a fixed cost.";
  LineChart chart =
      SweepChart(problem, scope, heading, {"time for one input", Unit::kSeconds, true},
                 [](const Measurement& row) { return ScaledTime(row, 1); });
  for (Series& series : chart.series) series.note = GrowthNote(problem, series);
  if (problem.folder) {
    chart.heading.subtitle =
        "Lower is faster. Well above the dashed lines, the slope is the exponent: 1 is linear, 2 "
        "is quadratic.";
    AddOverheadCurves(problem, chart);
  }
  return chart;
}

Dot TimeDot(const Timing& timing, const Style& style) {
  return {timing.median, style, timing.low, timing.high};
}

ChartRow SharesRow(const IoMeasurement& io, const Measurement& solve,
                   const std::vector<KeyEntry>& key) {
  const std::array parts = {io.parse.median, solve.timing.median, io.print.median};
  const double total = parts[0] + parts[1] + parts[2];
  ChartRow row{solve.name + ThreadsMark(solve.threads), io.name + " I/O", FormatSeconds(total)};
  double from = 0;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const double share = 100 * parts.at(at) / total;
    row.bars.push_back(
        {from, from + share, key[at].style.colour, 0, absl::StrFormat("%.0f%%", share)});
    from += share;
  }
  return row;
}

}  // namespace

std::string TimeAxisLabel(const ProblemResults& problem) {
  const bool total = problem.on_tests && problem.statement_size > 1;
  return total ? "median time for all the tests" : "median time for one input";
}

RowChart TimeRankingChart(const ProblemResults& problem, std::size_t size, Scope scope,
                          Heading heading) {
  const TimeRows ranked = RightRows(RankTimes(problem, size, scope));
  const Measurement* yardstick = Yardstick(problem, ranked);
  // Bars must start at zero, where a long ladder's fast rungs would all vanish.
  const bool dots =
      ranked.size() > 4 && ranked.back()->timing.median > 100 * ranked.front()->timing.median;
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ", " + ScopePhrase(scope);
  heading.subtitle =
      dots ? "Further left is faster. The axis is logarithmic: equal steps are equal ratios."
           : "Shorter is faster. The thin line at a bar's end is the spread.";
  RowChart chart{heading, {TimeAxisLabel(problem), Unit::kSeconds, dots}};
  for (const Measurement* each : ranked) {
    const Style style = StyleOf(problem, each->name);
    const std::string versus = VersusPhrase(each->timing, yardstick->timing);
    ChartRow row{.label = each->name + ThreadsMark(each->threads),
                 .value = FormatSeconds(each->timing.median)};
    row.note = each == yardstick ? "the baseline" : versus;
    row.dots = {TimeDot(each->timing, dots ? style : Style{"#222222", kNoMarker})};
    if (!dots) row.bars = {{0, each->timing.median, style.colour}};
    chart.rows.push_back(std::move(row));
  }
  return chart;
}

Figure TimeRankingFigure(const ProblemResults& problem, std::size_t size, Scope scope,
                         Heading heading) {
  return MakeFigure(TimeRankingChart(problem, size, scope, std::move(heading)));
}

Figure TimeBySizeFigure(const ProblemResults& problem, Scope scope, Heading heading) {
  return WithThreadsMarked(problem, TimeBySizeChart(problem, scope, std::move(heading)));
}

Figure CostsFigure(const ProblemResults& problem, Heading heading) {
  LineChart chart = TimeBySizeChart(CoreOnly(problem), Scope::kSolve, std::move(heading));
  int number = 0;
  for (Series& series : chart.series) series.label = "approach " + std::to_string(++number);
  return MakeFigure(std::move(chart));
}

Figure SpeedUpFigure(const ProblemResults& problem, Heading heading) {
  const std::string& baseline = problem.batch->baseline;
  heading.title = problem.name + ": speed-up over " + baseline;
  heading.subtitle = "Higher is faster. Where two lines cross, the better choice changes.";
  const auto speed_up = [&](const Measurement& row) -> std::optional<Reading> {
    const Measurement* base = FindTime(problem, baseline, row.size);
    if (base == nullptr) return std::nullopt;
    return SpeedUp(row.size, base->timing.median, row.timing);
  };
  LineChart chart = SweepChart(problem, Scope::kSolve, heading,
                               {"times as fast as " + baseline, Unit::kRatio, true}, speed_up);
  chart.y.floor = 0.01;
  for (Series& series : chart.series) {
    const Reading& last = series.readings.back();
    series.note = series.label == baseline
                      ? "the baseline"
                      : FormatRatio(last.y) + " at " + WithCommas(static_cast<std::size_t>(last.x));
  }
  return WithThreadsMarked(problem, chart);
}

Figure TimePerNumberFigure(const ProblemResults& problem, Heading heading) {
  heading.title = problem.name + ": time for each number";
  heading.subtitle =
      "Level is linear. A fall is a fixed cost being shared out; a step up is often a cache "
      "overflowing.";
  LineChart chart = SweepChart(
      problem, Scope::kSolve, heading, {"time for each number", Unit::kSeconds, true},
      [](const Measurement& row) { return ScaledTime(row, 1 / static_cast<double>(row.size)); });
  // A huge fixed cost, shared among ten numbers, would flatten the steps that this is to show.
  double highest = 0;
  double highest_end = 0;
  for (const Series& series : chart.series) {
    highest = std::max(highest, std::ranges::max(series.readings, {}, &Reading::y).y);
    highest_end = std::max(highest_end, series.readings.back().y);
  }
  if (highest > 20 * highest_end) chart.y.high = 4 * highest_end;
  return WithThreadsMarked(problem, chart);
}

Figure ThreadsFigure(const ProblemResults& problem, Heading heading) {
  const std::vector<Measurement>& rows = problem.batch->scaling;
  heading.title = problem.name + ": speed-up against threads";
  heading.subtitle =
      "Higher is faster, and a band is the spread. Below 1, threads cost more than they save.";
  LineChart chart{heading,
                  {.label = "threads", .floor = 0.8},
                  {"times as fast as on one thread", Unit::kRatio}};
  for (const Measurement& alone : rows) {
    if (alone.threads != 1) continue;
    Series series{SizePhrase(problem, alone.size), alone.name, StyleAt(chart.series.size())};
    for (const Measurement& row : rows) {
      if (row.name != alone.name || row.size != alone.size) continue;
      series.readings.push_back(SpeedUp(row.threads, alone.timing.median, row.timing));
      if (chart.series.empty()) chart.x.ticks.push_back(row.threads);
    }
    chart.series.push_back(std::move(series));
  }
  const int cores = ThreadsOf(problem, rows.front().name);
  const auto all = static_cast<double>(cores);
  chart.series.push_back(LevelLine("perfect sharing", all, all, 2 * all));
  chart.series.back().readings.insert(chart.series.back().readings.begin(), {1, 1});
  chart.guides = {{all, Counted(cores, "core")}};
  return MakeFigure(chart);
}

Figure ShapesFigure(const ProblemResults& problem, Heading heading) {
  const std::size_t size = problem.statement_size;
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ", by shape of input";
  heading.subtitle = "Further left is faster. A marker that wanders depends on the input's shape.";
  if (!DropOuts(problem, size).empty()) heading.subtitle += kDropOutsAreMissing;
  RowChart chart{heading, {"median time for one input", Unit::kSeconds, true}};
  const TimeRows ranked = RightRows(RankTimes(problem, size, MainScope(problem)));
  for (const Measurement* each : ranked) {
    chart.key.push_back({each->name, StyleOf(problem, each->name)});
  }
  for (const std::string& shape : problem.shapes) {
    ChartRow& row = chart.rows.emplace_back(ChartRow{.label = shape});
    for (const KeyEntry& entry : chart.key) {
      const Measurement* found = FindTime(problem, entry.label, size, MainScope(problem), shape);
      if (found != nullptr) row.dots.push_back(TimeDot(found->timing, entry.style));
    }
  }
  for (KeyEntry& entry : chart.key) entry.label += ThreadsMark(problem, entry.label);
  chart.stagger = true;
  return MakeFigure(chart);
}

Figure MemoryFigure(const ProblemResults& problem, Heading heading) {
  const std::size_t size = problem.statement_size;
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": time against memory";
  heading.subtitle = "Lower is faster, and further left is leaner.";
  LineChart chart{heading,
                  {"peak heap memory, the answer included", Unit::kBytes, true},
                  {"time for one input", Unit::kSeconds, true}};
  for (const Measurement* row : RightRows(RankTimes(problem, size))) {
    const auto bytes = static_cast<double>(row->peak_bytes);
    chart.series.push_back({.label = row->name + ThreadsMark(row->threads),
                            .note = FormatSeconds(row->timing.median) + ", " + FormatBytes(bytes),
                            .style = StyleOf(problem, row->name),
                            .readings = {{std::max(bytes, 1.0), row->timing.median}},
                            .line = false});
  }
  if (const auto limit = problem.batch->memory_limit_bytes) {
    const auto bytes = static_cast<double>(*limit);
    chart.guides = {{bytes, "the contest's limit, " + FormatBytes(bytes)}};
  }
  return MakeFigure(chart);
}

Figure IoSharesFigure(const ProblemResults& problem, Heading heading) {
  const std::size_t size = problem.statement_size;
  heading.title = problem.name + " " + AtSizePhrase(problem, size) + ": where the time goes";
  heading.subtitle = "Each bar is one whole job. Its total time is on the right.";
  RowChart chart{heading, {.label = "share of the time", .unit = Unit::kPercent, .high = 100}};
  chart.key = {{"parse", {"#44617B", kNoMarker}},
               {"solve", {"#B8452F", kNoMarker}},
               {"print", {"#7A7A7A", kNoMarker}}};
  const TimeRows ranked = RightRows(RankTimes(problem, size));
  if (ranked.empty()) return MakeFigure(chart);
  TimeRows solvers = {Yardstick(problem, ranked)};
  if (solvers.front() != ranked.front()) solvers.push_back(ranked.front());
  for (const Measurement* solve : solvers) {
    for (const IoMeasurement& io : problem.batch->io) {
      chart.rows.push_back(SharesRow(io, *solve, chart.key));
    }
  }
  return MakeFigure(chart);
}

}  // namespace digitlab
