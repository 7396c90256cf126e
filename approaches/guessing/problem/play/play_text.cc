#include "approaches/guessing/problem/play/play_text.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "approaches/guessing/problem/steps/digit_grid.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

constexpr std::size_t kMaxShownFacts = 3;
constexpr std::size_t kMaxShownChoices = 4;

std::string GridText(const Knowledge& before, const Knowledge& after) {
  std::string text;
  for (const Row& row : DigitGrid(before, after)) {
    text += absl::StrFormat("  %-11s ", row.label);
    for (const Cell& cell : row.cells) {
      text += cell.tone == Tone::kCut ? " x" : cell.tone == Tone::kMuted ? " ." : " " + cell.text;
    }
    text += std::ranges::count(row.cells, Tone::kGood, &Cell::tone) == 1 ? "   known\n" : "\n";
  }
  return text;
}

std::string RangesText(const Knowledge& before, const Knowledge& after) {
  std::string lowest = "  at least  ";
  std::string highest = "  at most   ";
  std::string changed = "  narrowed  ";
  for (int at = 0; at < after.Size(); ++at) {
    lowest += std::to_string(after.Low(at));
    highest += std::to_string(after.High(at));
    changed += after.Low(at) != before.Low(at) || after.High(at) != before.High(at) ? 'x' : '.';
  }
  return lowest + "\n" + highest + "\n" + changed + "\n";
}

// The short facts that still tell a reader something that the digits shown do not.
std::string FactsText(const Knowledge& knowledge) {
  std::string text;
  std::size_t shown = 0;
  for (std::vector<Placement> fact : knowledge.OpenFacts()) {
    if (fact.size() > kMaxShownChoices) continue;
    std::erase_if(fact, [&](Placement choice) { return !knowledge.Allows(choice); });
    const auto is_certain = [&](Placement choice) {
      for (int digit = 0; digit <= 9; ++digit) {
        if (digit != choice.digit && knowledge.Allows({choice.position, digit})) return false;
      }
      return true;
    };
    if (fact.empty() || std::ranges::any_of(fact, is_certain)) continue;
    if (fact.front().position == fact.back().position) continue;
    const auto describe = [](std::string* out, Placement choice) {
      absl::StrAppend(out, "position ", choice.position + 1, " is ", choice.digit);
    };
    text += "  Also, " + absl::StrJoin(fact, " or ", describe) + ".\n";
    if (++shown == kMaxShownFacts) break;
  }
  return text;
}

}  // namespace

std::string ProgressText(const Knowledge& before, const Knowledge& after) {
  if (after.Size() > kMaxDrawnDigits) {
    return RangesText(before, after) + FactsText(after) +
           absl::StrFormat("  At most %.1f bits are left to find.\n\n",
                           std::ceil(after.BitsLeft() * 10) / 10);
  }
  const std::uint64_t left = after.CountSecrets();
  return GridText(before, after) + FactsText(after) +
         absl::StrFormat("  That ruled out %s; %s left.\n\n",
                         Counted(before.CountSecrets() - left, "secret"),
                         Counted(left, "is", "are"));
}

std::string ScoreboardText(const Problem& problem, const std::string& secret,
                           std::optional<std::size_t> own_queries) {
  struct Score {
    std::size_t queries;
    std::string player, remark;
  };
  std::vector<Score> scores;
  if (own_queries) scores.push_back({*own_queries, "you", "<--"});
  std::vector<std::string> absent;
  for (const Approach& strategy : problem.approaches) {
    if (secret.size() > strategy.max_size) {
      absent.push_back(strategy.name);
      continue;
    }
    const Game game = PlayAgainst(strategy.code.plain.play, secret);
    const bool too_many = std::ssize(game.turns) > kQueryLimit;
    scores.push_back({game.turns.size(), strategy.name,
                      too_many ? absl::StrCat("over the limit of ", kQueryLimit) : game.failure});
  }
  std::ranges::stable_sort(scores, {}, &Score::queries);

  Table table{{{"player"}, {"queries", Align::kRight}, {""}}, {}};
  for (const Score& score : scores) {
    table.rows.push_back({score.player, WithCommas(score.queries), score.remark});
  }
  std::string text = "\nOn the same secret:\n\n" + TerminalTable(table);
  if (!absent.empty()) text += "\nToo long a secret for: " + absl::StrJoin(absent, ", ") + ".\n";
  return text;
}

}  // namespace digitlab::guessing
