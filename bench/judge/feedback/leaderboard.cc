#include "bench/judge/feedback/leaderboard.h"

#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/judge/feedback/kind_report.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

Merit MeritOf(const Standing& standing) {
  const Judgement& judgement = standing.judgement;
  return {judgement.score, judgement.largest_size, judgement.queries ? judgement.queries->mean : 0};
}

std::string QueryKey(const Leaderboard& board) {
  std::set<std::size_t> sizes;
  for (const Standing& standing : board.standings) {
    if (standing.judgement.queries) sizes.insert(standing.judgement.largest_size);
  }
  if (sizes.empty()) return "";
  std::string key = "\nThe mean and the worst are over " + SecretsAt(board, *sizes.rbegin());
  if (sizes.size() > 1) key += ",\nor those at the smaller size that a program solves";
  if (!board.task.game->adversary) return key + ".";
  return key +
         ".\nThe mean that compare gives is over random secrets alone. The adversary's count is "
         "that of its own game, or the worst if that is more.";
}

}  // namespace

bool Merit::Beats(const Merit& other) const {
  return std::tuple(score, largest_size, -mean_queries) >
         std::tuple(other.score, other.largest_size, -other.mean_queries);
}

std::vector<Standing> Rank(std::vector<Judgement> judgements,
                           const std::vector<std::string>& names) {
  std::vector<Standing> standings;
  standings.reserve(judgements.size());
  for (std::size_t at = 0; at < judgements.size(); ++at) {
    standings.push_back({0, names[at], std::move(judgements[at])});
  }
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
    return std::pair(standing.judgement.verdict == Verdict::kNJ, standing.name);
  });
  GivePlaces(standings, MeritOf);
  return standings;
}

std::string Conditions(const Leaderboard& board) {
  const TestPlan& plan = board.task.plan;
  const std::string tests =
      !plan.has_sizes
          ? " from the teacher's files"
          : absl::StrCat(
                ", up to ", board.task.size_name, " = ",
                WithCommas(plan.SizeToScore(plan.tests.back())),
                board.task.flags.reference.empty() ? "" : ", answered by the teacher's program");
  return absl::StrFormat("%s: %s%s, with %s.", board.task.name,
                         Counted(plan.tests.size(), ReportFor(board.task).test_noun), tests,
                         DescribeLimits(board.task.limits));
}

std::string SecretsAt(const Leaderboard& board, std::size_t size) {
  constexpr std::size_t kMaxNamed = 10;
  std::map<std::string, int> counts;
  std::size_t secrets = 0;
  for (const Test& test : board.task.plan.tests) {
    if (test.size != size) continue;
    ++counts[test.name];
    ++secrets;
  }
  if (size == 0) return Counted(secrets, "game");
  std::vector<std::string> names;
  for (const auto& [name, count] : counts) {
    if (names.size() > kMaxNamed) break;
    names.push_back(
        names.size() == kMaxNamed ? "…" : name + (count > 1 ? absl::StrCat(" × ", count) : ""));
  }
  return absl::StrFormat("%s with %s = %s (%s)", Counted(secrets, "secret"), board.task.size_name,
                         WithCommas(size), absl::StrJoin(names, ", "));
}

std::string VerdictKey(const Leaderboard& board) {
  std::set<Verdict> verdicts;
  for (const Standing& standing : board.standings) verdicts.insert(standing.judgement.verdict);
  std::string key;
  for (const Verdict verdict : verdicts) {
    absl::StrAppend(&key, key.empty() ? "" : "; ", VerdictName(verdict), ": ",
                    VerdictMeaning(verdict));
  }
  return key + "." + QueryKey(board);
}

Table LeaderboardTable(const Leaderboard& board) {
  constexpr Align kRight = Align::kRight;
  Table table{{{"#", kRight},
               {"program"},
               {"verdict"},
               {"score", kRight},
               {"passed", kRight},
               {"solves " + board.task.size_name, kRight}},
              {}};
  const KindReport& kind = ReportFor(board.task);
  table.columns.insert(table.columns.end(), kind.board_columns.begin(), kind.board_columns.end());
  for (const auto& [place, name, judgement] : board.standings) {
    std::vector<std::string> row = {
        absl::StrCat(place),
        name,
        VerdictName(judgement.verdict),
        absl::StrCat(judgement.score),
        absl::StrCat(judgement.passed, "/", board.task.plan.tests.size()),
        judgement.largest_size == 0 ? "-" : WithCommas(judgement.largest_size)};
    for (const std::string& cell : kind.board_cells(board, judgement)) row.push_back(cell);
    table.rows.push_back(std::move(row));
  }
  if (board.task.game && !board.task.folder.empty())
    DropColumn(table, std::ssize(table.columns) - 1);  // It has no adversary.
  if (!board.task.plan.has_sizes) DropColumn(table, 5);
  return table;
}

void DropColumn(Table& table, std::ptrdiff_t column) {
  table.columns.erase(table.columns.begin() + column);
  for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + column);
}

}  // namespace digitlab
