#include "approaches/guessing/problem/steps/frames.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "approaches/guessing/problem/steps/digit_grid.h"

namespace digitlab::guessing {
namespace {

struct Remarks {
  std::string before, after;
};

std::string FillIn(const TraceEvent& event) {
  std::string text = event.text;
  for (const std::int64_t value : event.values) {
    const std::size_t gap = text.find("{}");
    if (gap != std::string::npos) text.replace(gap, 2, std::to_string(value));
  }
  return text;
}

// Indexed by the number of the query, from 1.
std::vector<Remarks> RemarksByTurn(const std::vector<TraceEvent>& events, std::size_t turns) {
  std::vector<Remarks> remarks(turns + 2);
  std::size_t asked = 0;
  for (const TraceEvent& event : events) {
    if (event.name == "turn" && asked < turns) ++asked;
    if (event.name == "say") remarks[asked + 1].before += FillIn(event) + " ";
    if (event.name == "learn") remarks[asked].after += " " + FillIn(event);
  }
  return remarks;
}

// The secret, the query and their differences, with those that set the reply marked.
std::vector<Row> ComparisonRows(const std::string& secret, const Turn* turn) {
  std::vector<Row> rows = {{"secret", {}}, {"query", {}}, {"distance", {}}};
  for (std::size_t at = 0; at < secret.size(); ++at) {
    rows[0].cells.push_back({std::string(1, secret[at])});
    if (turn == nullptr) {
      rows[1].cells.push_back({"?", Tone::kMuted});
      rows[2].cells.push_back({"?", Tone::kMuted});
      continue;
    }
    const int distance = std::abs(secret[at] - turn->query[at]);
    const Tone loudest = turn->reply == 0 ? Tone::kGood : Tone::kActive;
    rows[1].cells.push_back({std::string(1, turn->query[at])});
    rows[2].cells.push_back(
        {std::to_string(distance), distance == turn->reply ? loudest : Tone::kPlain});
  }
  return rows;
}

}  // namespace

std::vector<Frame> GameFrames(const Game& game, const std::vector<TraceEvent>& events) {
  const std::vector<Remarks> remarks = RemarksByTurn(events, game.turns.size());
  Knowledge knowledge(static_cast<int>(game.secret.size()));
  std::vector<Frame> frames;
  const auto add_frame = [&](const std::string& caption, const Turn* turn) {
    const Knowledge before = knowledge;
    if (turn != nullptr) knowledge.Learn(turn->query, turn->reply);
    Frame frame{caption, ComparisonRows(game.secret, turn), std::nullopt, std::ssize(frames)};
    for (Row& row : DigitGrid(before, knowledge)) frame.rows.push_back(std::move(row));
    frames.push_back(std::move(frame));
  };

  add_frame(
      "The strategy sees only K and the replies. Each position's row shows the digits that "
      "the replies still allow, whether or not the strategy has noticed." +
          remarks[0].after,
      nullptr);
  for (const Turn& turn : game.turns) {
    const Remarks& said = remarks[frames.size()];
    add_frame(absl::StrCat(said.before, turn.query, " gets the reply ", turn.reply,
                           turn.reply == 0 ? ", and wins." : ".", said.after),
              &turn);
  }
  return frames;
}

}  // namespace digitlab::guessing
