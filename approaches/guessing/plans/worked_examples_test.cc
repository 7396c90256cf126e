// The games that docs/guessing/ works through by hand.
#include "absl/strings/str_format.h"
#include "approaches/guessing/plans/testing.h"

namespace digitlab::guessing::plans {
namespace {

std::vector<Turn> TurnsOf(const std::string& strategy, const std::string& secret) {
  return PlayAgainst(Strategy(strategy).code.plain.play, secret).turns;
}

// The ranges, and then each clue's suspects, with the positions called A, B and so on.
std::string NotebookLine(const Notebook& notebook) {
  std::string line;
  for (const Range& range : notebook.ranges)
    line += absl::StrFormat(" %d%d", range.low, range.high);
  for (const Clue& clue : notebook.clues) {
    line += ",";
    for (const Suspect& one : clue) line += absl::StrFormat(" %c%d", 'A' + one.position, one.digit);
  }
  return line;
}

TEST_CASE("the worked example of minimax") {
  const auto sizes = [](const std::string& query) {
    std::vector<std::size_t> found;
    for (const auto& [reply, group] : ByReply(EverySecret(3), query, 0)) {
      if (reply > 0) found.push_back(group.size());
    }
    return found;
  };
  CHECK(sizes("000") == std::vector<std::size_t>{7, 19, 37, 61, 91, 127, 169, 217, 271});
  CHECK(sizes("400") == std::vector<std::size_t>{11, 33, 67, 113, 135, 130, 150, 170, 190});
  CHECK(sizes("420") == std::vector<std::size_t>{17, 57, 93, 147, 165, 150, 170, 100, 100});
  CHECK(TurnsOf("minimax", "295").front().query == "420");
}

TEST_CASE("the worked example of exact") {
  Secrets candidates = EverySecret(3);
  std::vector<std::string> rows;
  for (const Turn& turn : TurnsOf("exact", "295")) {
    rows.push_back(absl::StrFormat("%d %s %d", candidates.size(), turn.query, turn.reply));
    if (rows.size() == 4) CHECK(candidates == Secrets{"293", "294", "295", "296", "297", "813"});
    candidates = ByReply(candidates, turn.query, 0).at(turn.reply);
  }
  CHECK(rows ==
        std::vector<std::string>{"1000 014 8", "180 980 7", "29 869 6", "6 293 2", "1 295 0"});
}

TEST_CASE("the worked example of blocks") {
  const std::vector<Turn> turns = TurnsOf("blocks", "72514");
  REQUIRE(turns.size() == 9);
  Notebook notebook(5);
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < 5; ++at) {
    notebook.Learn(turns[at].query, turns[at].reply, 5);
    rows.push_back(
        absl::StrFormat("%s %d:%s", turns[at].query, turns[at].reply, NotebookLine(notebook)));
  }
  const std::vector<std::string> table = {
      "13344 6: 07 09 09 09 09, A7 B9 C9",
      "37814 5: 07 29 39 06 09, A7 B9 C9",
      "19630 7: 07 29 39 06 07, A7 B9 C9, B2 E7",
      "15633 6: 77 29 39 06 07, B2 E7",
      "70631 3: 77 22 39 06 06",
  };
  CHECK(rows == table);
}

}  // namespace
}  // namespace digitlab::guessing::plans
