#include "plots/pages/leaderboard_page.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "common/os/embedded.h"
#include "common/os/own_files.h"
#include "common/text/html_escape.h"
#include "plots/charts/row_chart.h"

namespace digitlab {
namespace {

constexpr const char* kLeaderboardFigure = "leaderboard";

std::string LeaderboardRow(const LeaderboardEntry& entry, const std::vector<Column>& columns,
                           const std::vector<std::string>& cells) {
  std::string html = entry.verdict == Verdict::kAC ? "<tr class=passed>" : "<tr class=failed>";
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const char* kind = "name";
    if (cells[at] != entry.name)
      kind = cells[at] == VerdictName(entry.verdict) ? "verdict" : "left";
    if (columns[at].align == Align::kRight) kind = "right";
    absl::StrAppend(&html, "<td class=", kind, ">", HtmlEscape(cells[at]), "</td>");
  }
  return html + "</tr>\n";
}

std::string LeaderboardTableHtml(const LeaderboardView& view) {
  std::string html = "<div class=scroll><table>\n<thead><tr>";
  for (const Column& column : view.table.columns) {
    absl::StrAppend(&html, "<th scope=col", column.align == Align::kRight ? " class=right>" : ">",
                    HtmlEscape(column.heading), "</th>");
  }
  html += "</tr></thead>\n<tbody>\n";
  for (std::size_t at = 0; at < view.entries.size(); ++at) {
    html += LeaderboardRow(view.entries[at], view.table.columns, view.table.rows[at]);
  }
  return html + "</tbody></table></div>\n<p>" + HtmlEscape(view.verdict_key) + "</p>\n";
}

std::string FindingsHtml(const LeaderboardView& view) {
  std::string html;
  for (const LeaderboardEntry& entry : view.entries) {
    if (entry.findings.empty()) continue;
    absl::StrAppend(&html, "<details><summary>", HtmlEscape(entry.name), ": ",
                    VerdictName(entry.verdict), "</summary><pre>", HtmlEscape(entry.findings),
                    "</pre></details>\n");
  }
  return html.empty() ? "" : "<h2>What the judge found</h2>\n" + html;
}

std::string SkippedHtml(const LeaderboardView& view) {
  std::string html;
  for (const std::string& line : view.skipped) html += "<li>" + HtmlEscape(line) + "</li>\n";
  return html.empty() ? "" : "<h2>Not judged</h2>\n<ul>\n" + html + "</ul>\n";
}

// The length of the folders that every name starts with.
std::size_t SharedFoldersLength(const std::vector<LeaderboardEntry>& entries) {
  if (entries.size() < 2) return 0;
  std::string shared = entries.front().name;
  for (const LeaderboardEntry& entry : entries) {
    while (!entry.name.starts_with(shared)) shared.pop_back();
  }
  return shared.rfind('/') + 1;
}

KeyEntry VerdictKey(Verdict verdict) {
  const auto entry = [verdict](const char* meaning, const char* colour) {
    return KeyEntry{absl::StrCat(VerdictName(verdict), ": ", meaning), {colour, kNoMarker}};
  };
  switch (verdict) {
    case Verdict::kAC:
      return entry("accepted", "#0072B2");
    case Verdict::kWA:
      return entry("wrong answer", "#D55E00");
    case Verdict::kTLE:
      return entry("too slow", "#E69F00");
    case Verdict::kMLE:
      return entry("too much memory", "#CC79A7");
    case Verdict::kOLE:
      return entry("too much output", "#999933");
    case Verdict::kRE:
      return entry("run-time error", "#882255");
    case Verdict::kCE:
      return entry("did not compile", "#222222");
    case Verdict::kIDLE:
      return entry("stuck waiting", "#7A7A7A");
    default:
      return entry("not judged", "#BBBBBB");
  }
}

}  // namespace

Figure LeaderboardFigure(const LeaderboardView& view) {
  RowChart chart{
      .heading = {kLeaderboardFigure, view.title, "A longer bar is better", view.conditions},
      .axis = {.label = "score", .high = 100}};
  const std::size_t shared = SharedFoldersLength(view.entries);
  std::set<Verdict> verdicts;
  for (const LeaderboardEntry& entry : view.entries) {
    verdicts.insert(entry.verdict);
    const std::string colour = VerdictKey(entry.verdict).style.colour;
    chart.rows.push_back({.label = entry.name.substr(shared),
                          .value = absl::StrCat(entry.score, "  ", VerdictName(entry.verdict)),
                          .bars = {{0, static_cast<double>(entry.score), colour}}});
  }
  for (const Verdict verdict : verdicts) chart.key.push_back(VerdictKey(verdict));
  return MakeFigure(std::move(chart));
}

std::string LeaderboardPage(const LeaderboardView& view) {
  const std::string title = HtmlEscape(view.title);
  return absl::StrCat(
      "<!doctype html>\n<!-- ", std::string(kSignature), " -->\n<html lang=en>\n",
      "<meta charset=utf-8>\n<meta name=viewport content=\"width=device-width\">\n<title>", title,
      "</title>\n<style>\n", EmbeddedFile("plots/pages/assets/leaderboard.css").value_or(""),
      "</style>\n<h1>", title, "</h1>\n<p>", HtmlEscape(view.conditions), "</p>\n",
      LeaderboardTableHtml(view), "<img src=\"", kLeaderboardFigure,
      ".svg\" alt=\"The scores of the table, as bars\">\n", FindingsHtml(view), SkippedHtml(view));
}

}  // namespace digitlab
