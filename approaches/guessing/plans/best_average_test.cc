#include <cctype>

#include "approaches/guessing/average_plan.h"
#include "approaches/guessing/plan.h"
#include "approaches/guessing/plans/testing.h"

namespace digitlab::guessing::plans {
namespace {

// The opposite of Describe.
Notebook ReadSituation(const std::string& text) {
  Notebook notebook(0);
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const std::size_t digits = word.find_first_of("0123456789");
    const Range range = {word.at(digits) - '0', word.at(digits + 1) - '0'};
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (std::isdigit(word[at]) != 0) continue;
      const std::size_t clue = word[at] - 'a';
      notebook.clues.resize(std::max(notebook.clues.size(), clue + 1));
      notebook.clues[clue].push_back({notebook.Size(), at < digits ? range.low : range.high});
    }
    notebook.ranges.push_back(range);
  }
  return notebook;
}

TEST_CASE("every row of the plan of best-average can be looked up, and has a usable move") {
  for (const char* table : {kAveragePlanForWidth8, kAveragePlanForWidth9, kAveragePlanForWidth10}) {
    const Plan plan = ReadPlan(table);
    CHECK(plan.contains(""));
    CHECK(std::ssize(plan) + 1 == std::ranges::count(std::string(table), '\n'));
    for (const auto& [situation, move] : plan) {
      INFO(situation << ":" << move);
      const Notebook notebook = ReadSituation(situation);
      std::vector<int> positions;
      for (int position = 0; position < notebook.Size(); ++position) positions.push_back(position);
      CHECK(::Describe(notebook, positions).text == situation);
      CHECK(move.size() >= positions.size());
      CHECK(move.find_first_not_of(".0123456789") == std::string::npos);
      CHECK(move.find_first_not_of('.') != std::string::npos);
    }
  }
}

// The bound of 2K + 5 rests on this alone, whatever the plan says.
TEST_CASE("a plain probe pays off a query of debt") {
  for (int low = 0; low <= 9; ++low) {
    for (int high = low + 1; high <= 9; ++high) {
      const Range range = {low, high};
      const std::string probes = range.IsWide() ? "09" : std::string(1, range.FarDigit());
      const int floor = range.IsWide() ? 5 : 3;
      for (const char probe : probes) {
        for (const auto& [reply, secrets] : ByReply(SecretsWithin({range}), {probe}, floor)) {
          Notebook notebook(1);
          notebook.ranges = {range};
          notebook.Learn({probe}, reply, floor);
          CHECK((range.IsWide() ? !notebook.ranges[0].IsWide() : notebook.ranges[0].IsKnown()));
        }
      }
    }
  }
}

TEST_CASE("best-average keeps its mean over 2,000 random secrets", "[slow]") {
  constexpr int kGames = 2000;
  const Approach& strategy = Strategy("best-average");
  Random random(1);
  double queries = 0;
  for (int played = 0; played < kGames; ++played) {
    const Game game = PlayAgainst(strategy.code.plain.play, RandomDigits(kMaxDigits, random));
    RequireWonInTime(strategy, game);
    queries += static_cast<double>(game.turns.size());
  }
  CHECK(queries / kGames <= 138.5);
}

}  // namespace
}  // namespace digitlab::guessing::plans
