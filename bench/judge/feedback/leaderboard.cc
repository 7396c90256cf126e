#include "bench/judge/feedback/leaderboard.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/judge/feedback/kind_report.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Lower is better.
auto RankKey(const Judgement& judgement) {
  return std::tuple(-judgement.score, -static_cast<std::int64_t>(judgement.largest_size),
                    judgement.queries ? judgement.queries->mean : 0);
}

}  // namespace

std::string AliasOf(const Submission& program) {
  std::uint64_t seed = 0;
  for (const char letter : program.student.empty() ? program.name : program.student) {
    seed = Random(seed ^ static_cast<unsigned char>(letter)).Next();
  }
  // With no vowels it spells nothing. In a class of 300, two share one once in 300 classes.
  constexpr std::string_view kSigns = "23456789BCDFGHJKMNPQRSTVWXZ";
  std::string alias = "Program ";
  for (int count = 0; count < 5; ++count, seed /= kSigns.size())
    alias += kSigns[seed % kSigns.size()];
  return alias;
}

std::vector<std::string> PublicNames(const std::vector<Submission>& programs, bool anonymous) {
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const Submission& program : programs) {
    std::string name = anonymous ? AliasOf(program) : Printable(program.name);
    if (const int use = ++uses[name]; use > 1) absl::StrAppend(&name, " (", use, ")");
    names.push_back(std::move(name));
  }
  return names;
}

std::vector<Standing> Rank(std::vector<Judgement> judgements,
                           const std::vector<std::string>& names) {
  std::vector<Standing> standings;
  standings.reserve(judgements.size());
  for (std::size_t at = 0; at < judgements.size(); ++at) {
    standings.push_back({0, names[at], std::move(judgements[at])});
  }
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
    return std::tuple(RankKey(standing.judgement), standing.judgement.verdict == Verdict::kNJ,
                      standing.name);
  });
  for (std::size_t at = 0; at < standings.size(); ++at) {
    const bool tie =
        at > 0 && RankKey(standings[at].judgement) == RankKey(standings[at - 1].judgement);
    standings[at].place = tie ? standings[at - 1].place : at + 1;
  }
  return standings;
}

std::string Conditions(const Leaderboard& board) {
  return absl::StrFormat("%s: %s, up to %s = %s, with %s.", board.problem.name,
                         Counted(board.plan.tests.size(), ReportFor(board.problem).test_noun),
                         board.problem.size_name, WithCommas(board.plan.tests.back().input.size()),
                         DescribeLimits(board.limits));
}

std::string VerdictKey(const Leaderboard& board) {
  std::set<Verdict> verdicts;
  for (const Standing& standing : board.standings) verdicts.insert(standing.judgement.verdict);
  std::string key;
  for (const Verdict verdict : verdicts) {
    absl::StrAppend(&key, key.empty() ? "" : "; ", VerdictName(verdict), ": ",
                    VerdictMeaning(verdict));
  }
  return key + ".";
}

Table LeaderboardTable(const Leaderboard& board) {
  constexpr Align kRight = Align::kRight;
  Table table{{{"#", kRight},
               {"program"},
               {"verdict"},
               {"score", kRight},
               {"passed", kRight},
               {"solves " + board.problem.size_name, kRight}},
              {}};
  const KindReport& kind = ReportFor(board.problem);
  std::ranges::copy(kind.board_columns, std::back_inserter(table.columns));
  for (const auto& [place, name, judgement] : board.standings) {
    std::vector<std::string> row = {
        absl::StrCat(place),
        name,
        VerdictName(judgement.verdict),
        absl::StrCat(judgement.score),
        absl::StrCat(judgement.passed, "/", board.plan.tests.size()),
        judgement.largest_size == 0 ? "-" : WithCommas(judgement.largest_size)};
    std::ranges::move(kind.board_cells(judgement), std::back_inserter(row));
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace digitlab
