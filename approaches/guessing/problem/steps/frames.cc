#include "approaches/guessing/problem/steps/frames.h"

#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/guessing/problem/steps/digit_grid.h"
#include "common/model/story.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

// The secret, the query and their differences, with those that set the reply marked.
std::vector<Row> ComparisonRows(const std::string& secret, const Turn* turn) {
  std::vector<Row> rows = {{"secret", {}}, {"query", {}}, {"distance", {}}};
  for (std::size_t at = 0; at < secret.size(); ++at) {
    const Cell digit{secret.substr(at, 1)};
    if (turn == nullptr) {
      AddColumn(rows, {digit, {"?", Tone::kMuted}, {"?", Tone::kMuted}});
      continue;
    }
    const int distance = std::abs(secret[at] - turn->query[at]);
    const Tone loudest = turn->reply == 0 ? Tone::kGood : Tone::kActive;
    const Tone tone = distance == turn->reply ? loudest : Tone::kPlain;
    AddColumn(rows, {digit, {turn->query.substr(at, 1)}, {std::to_string(distance), tone}});
  }
  return rows;
}

// "1", "1 and 2", "1, 2 and 3".
std::string SpokenList(std::vector<std::string> words) {
  const std::string last = words.back();
  words.pop_back();
  return words.empty() ? last : absl::StrJoin(words, ", ") + " and " + last;
}

std::string MoveInWords(std::int64_t floor, const std::string& parked, const std::string& query) {
  std::vector<std::string> positions, digits;
  for (std::size_t at = 0; at < parked.size(); ++at) {
    if (query.at(at) == parked[at]) continue;
    positions.push_back(std::to_string(at + 1));
    digits.push_back(Printable(query.substr(at, 1)));
  }
  if (positions.empty()) return "The plan has nothing to probe.";
  return absl::StrCat("Floor ", floor, ": the plan probes position",
                      positions.size() == 1 ? " " : "s ", SpokenList(positions), " with ",
                      SpokenList(digits),
                      positions.size() == parked.size() ? "." : ", and parks the rest.");
}

// The story's work is the number of queries drawn.
struct GameScene : Story {
  explicit GameScene(const Game& played) : game(played) {
    work_of_unknown = 0;
    Draw(
        "The strategy sees only K and the replies. Each position's row shows the digits that "
        "the replies still allow.",
        nullptr);
  }

  void Draw(const std::string& caption, const Turn* turn) {
    const Knowledge before = knowledge;
    if (turn != nullptr) knowledge.Learn(turn->query, turn->reply);
    latest = frames.size();
    Frame& frame = Append({caption, ComparisonRows(game.secret, turn)});
    // The caption is in the strategy's words, and the grid draws every conclusion that there is.
    frame.rows.push_back({"Proved by the replies (the strategy may know less)"});
    for (Row& row : DigitGrid(before, knowledge)) frame.rows.push_back(std::move(row));
    frame.sites = std::exchange(said_at, {});
  }

  void Say(const std::string& sentence, bool announces) {
    said += sentence + " ";
    said_at.push_back(site);
    said_at.back().announces = announces;
  }

  void Conclude(const std::string& sentence) {
    frames[latest].caption += " " + sentence;
    frames[latest].sites.push_back(site);
  }

  void DrawNextTurn() {
    const Turn& turn = game.turns.at(work++);
    Draw(absl::StrCat(std::exchange(said, ""), turn.query, " gets the reply ", turn.reply,
                      turn.reply == 0 ? ", and wins." : "."),
         &turn);
  }

  const Game& game;
  Knowledge knowledge{static_cast<int>(game.secret.size())};
  std::string said;  // Since the last query.
  std::vector<TraceSite> said_at;
  std::size_t latest = 0;  // The frame of that query.
};

class GameSteps : public Illustrator {
 public:
  explicit GameSteps(GameScene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    if (Is("turn", {kAnyNumber})) {
      Require(Text() == scene_.game.turns.at(scene_.work).query);
      scene_.DrawNextTurn();
    }
    const ValueRange any = {INT64_MIN, INT64_MAX, true};
    if (Is("say", {any})) scene_.Say(FilledIn(v), true);
    if (Is("learn", {any})) scene_.Conclude(FilledIn(v));
    if (Is("planned", {{0, 9}})) {
      const std::size_t size = scene_.game.secret.size();
      Require(Text().size() == 2 * size);
      scene_.Say(MoveInWords(v[0], Text().substr(0, size), Text().substr(size)), false);
    }
  }

  std::string FilledIn(Values values) const {
    std::string text = Printable(Text());
    Require(!text.empty());
    // With no gap left, replace() throws, and the event is shown with all its values.
    for (const std::int64_t value : values) text.replace(text.find("{}"), 2, std::to_string(value));
    return text;
  }

  GameScene& scene_;
};

}  // namespace

std::vector<Frame> GameFrames(const Game& game, const std::vector<TraceEvent>& events) {
  GameScene scene(game);
  scene.Tell(events, {std::make_unique<GameSteps>(scene)});
  while (scene.work < std::ssize(game.turns)) scene.DrawNextTurn();
  if (!scene.said.empty()) scene.Draw(scene.said + "No query follows.", nullptr);
  return scene.frames;
}

}  // namespace digitlab::guessing
