#include "plots/tables/comparison_text.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/str_format.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

constexpr std::size_t kLongestName = 40;

// It goes in a table's last column, where its colour codes upset no alignment.
std::string TerminalBar(double share, int width, const Style& style, bool colour) {
  constexpr std::array kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = std::max<std::size_t>(std::lround(share * width * 8), 1);
  std::string bar;
  for (std::size_t at = 0; at < eighths / 8; ++at) bar += "█";
  bar += kEighths.at(eighths % 8);
  if (!colour) return bar;
  const auto rgb = std::stoul(style.colour.substr(1), nullptr, 16);
  const std::array channels = {rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U};
  // Black would vanish on a dark terminal, so it takes the text's own colour.
  if (std::ranges::max(channels) < 64) return bar;
  return absl::StrFormat("\033[38;2;%d;%d;%dm%s\033[0m", channels[0], channels[1], channels[2],
                         bar);
}

// "1", "2=", "2=", "4": a row that ties with the first of a group shares its place.
std::vector<std::string> Places(const TimeRows& ranked) {
  std::vector<std::string> places;
  std::size_t first = 0;
  for (std::size_t at = 0; at < ranked.size(); ++at) {
    const bool tied =
        at > 0 && ranked[at]->failure.empty() && Tied(ranked[at]->timing, ranked[first]->timing);
    if (!tied) first = at;
    places.push_back(std::to_string(first + 1) + (tied ? "=" : ""));
    places[first] = places.back();
  }
  return places;
}

std::string TimeRanking(const ProblemResults& problem, std::size_t size, Scope scope, bool colour) {
  const TimeRows ranked = RankTimes(problem, size, scope);
  const Measurement* yardstick = Yardstick(problem, ranked);
  const std::vector<std::string> places = Places(ranked);
  double slowest = 0;
  for (const Measurement* row : ranked) slowest = std::max(slowest, row->timing.median);

  Table table{{{""},
               {scope == Scope::kProcess ? "program" : "approach"},
               {"time", Align::kRight},
               {"spread", Align::kRight},
               {yardstick != nullptr ? "vs " + Printable(yardstick->name, 16) : "", Align::kRight},
               {""}}};
  for (std::size_t at = 0; at < ranked.size(); ++at) {
    const Measurement& row = *ranked[at];
    if (!row.failure.empty()) {
      table.rows.push_back({"", Printable(row.name, kLongestName), "WRONG"});
      continue;
    }
    table.rows.push_back(
        {places[at], Printable(row.name, kLongestName), FormatSeconds(row.timing.median),
         SpreadPhrase(row.timing),
         &row == yardstick ? "baseline" : VersusPhrase(row.timing, yardstick->timing),
         TerminalBar(row.timing.median / slowest, 22, StyleOf(problem, row.name), colour)});
  }
  const std::string how = scope == Scope::kText ? " (parse, solve and print)" : "";
  return absl::StrFormat("%s, %s, %s: %s%s\n\n%s\n", problem.name, SizePhrase(problem, size),
                         Printable(problem.shapes.front()), ScopePhrase(scope), how,
                         TerminalTable(table));
}

// `value` gives a listed's figure at a size, or zero if it has none.
std::string GrowthTable(const ProblemResults& problem, const std::vector<std::size_t>& sizes,
                        const std::string& what, auto value) {
  if (sizes.size() < 2) return "";
  Table table{{{""}}, {{problem.size_name + " itself"}}};
  const auto growth = [](double before, double after) {
    return before > 0 && after > 0 ? FormatRatio(after / before) : kNoValue;
  };
  for (std::size_t at = 1; at < sizes.size(); ++at) {
    table.columns.push_back(
        {WithCommas(sizes[at - 1]) + " → " + WithCommas(sizes[at]), Align::kRight});
    table.rows[0].push_back(
        growth(static_cast<double>(sizes[at - 1]), static_cast<double>(sizes[at])));
  }
  for (const ListedApproach& listed : problem.contenders) {
    const auto at_size = [&](std::size_t size) { return value(listed.name, size); };
    if (std::ranges::none_of(sizes, [&](std::size_t size) { return at_size(size) > 0; })) continue;
    auto& cells = table.rows.emplace_back(1, Printable(listed.name, kLongestName));
    for (std::size_t at = 1; at < sizes.size(); ++at) {
      cells.push_back(growth(at_size(sizes[at - 1]), at_size(sizes[at])));
    }
  }
  return "Growth in " + what + ", from each size to the next\n\n" + TerminalTable(table) + "\n";
}

std::string BatchComparison(const ProblemResults& problem, bool colour) {
  std::string text;
  for (const Scope scope : {Scope::kSolve, Scope::kText, Scope::kProcess}) {
    const std::vector<std::size_t> sizes = MeasuredSizes(problem, scope);
    for (const std::size_t size : sizes) text += TimeRanking(problem, size, scope, colour);
    text += GrowthTable(problem, sizes, "time (" + ScopePhrase(scope) + ")",
                        [&](const std::string& name, std::size_t size) {
                          const Measurement* row = FindTime(problem, name, size, scope);
                          return row != nullptr ? row->timing.median : 0;
                        });
  }
  return text;
}

std::string GameRanking(const ProblemResults& problem, std::size_t size, bool colour) {
  const GameResults& games = *problem.interactive;
  const GameRows ranked = RankGames(problem, size);
  double longest = 1;
  for (const GameMeasurement* row : ranked) {
    if (row->failure.empty()) longest = std::max(longest, MeanQueries(*row));
  }
  Table table{{{"strategy"}}};
  for (const char* heading : {"mean", "worst seen", "adversary", "proved", "points", "games"}) {
    table.columns.push_back({heading, Align::kRight});
  }
  table.columns.push_back({""});
  for (const GameMeasurement* row : ranked) {
    if (!row->failure.empty()) {
      table.rows.push_back({Printable(row->name, kLongestName), "WRONG"});
      continue;
    }
    const auto points = games.points.find(row->name);
    table.rows.push_back(
        {Printable(row->name, kLongestName), MeanPhrase(*row), CountPhrase(WorstSeen(*row)),
         CountPhrase(row->adversary), CountPhrase(row->proved_bound),
         points == games.points.end() ? kNoValue
                                      : absl::StrFormat("%d/%d", points->second, games.max_points),
         WithCommas(GamesPlayed(*row)),
         TerminalBar(MeanQueries(*row) / longest, 12, StyleOf(problem, row->name), colour)});
  }
  const auto bound = LowerBoundAt(problem, size);
  return absl::StrFormat("%s, %s, %s: queries (limit %d%s)\n\n%s\n", problem.name,
                         SizePhrase(problem, size), Printable(problem.shapes.front()),
                         games.query_limit, bound ? ", lower bound " + CountPhrase(bound) : "",
                         TerminalTable(table));
}

std::string GameComparison(const ProblemResults& problem, bool colour) {
  std::string text;
  const std::vector<std::size_t> sizes = MeasuredSizes(problem);
  for (const std::size_t size : sizes) text += GameRanking(problem, size, colour);
  return text + GrowthTable(problem, sizes, "mean queries",
                            [&](const std::string& name, std::size_t size) {
                              const GameMeasurement* row = FindGames(problem, name, size);
                              return row != nullptr ? MeanQueries(*row) : 0;
                            });
}

std::string Failures(const ProblemResults& problem, const auto& rows) {
  std::string text;
  for (const auto& row : rows) {
    if (row.failure.empty()) continue;
    text += absl::StrFormat("%s is wrong at %s: %s\n", Printable(row.name),
                            SizePhrase(problem, row.size), Printable(row.failure, 400));
  }
  return text;
}

}  // namespace

std::string ComparisonText(const ProblemResults& problem, bool colour) {
  return problem.batch
             ? BatchComparison(problem, colour) + Failures(problem, problem.batch->measurements)
             : GameComparison(problem, colour) +
                   Failures(problem, problem.interactive->measurements);
}

}  // namespace digitlab
