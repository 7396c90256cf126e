#include "approaches/guessing/problem/steps/frames.h"

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

std::vector<Frame> FramesOf(const Approach& strategy, const std::string& secret) {
  Game game;
  const auto events =
      RecordTrace([&] { game = PlayAgainst(strategy.code.traced.play, secret); }, 100'000);
  return GameFrames(game, events);
}

std::string DigitsIn(const Row& row, Tone tone) {
  std::string digits;
  for (const Cell& cell : row.cells) digits += cell.tone == tone ? cell.text : "";
  return digits;
}

TEST_CASE("frames show what each reply rules out, in the strategy's own words") {
  const std::vector<Frame> frames = FramesOf(Strategy("two-pass"), "36");
  REQUIRE(frames.size() == 5);
  CHECK(Contains(frames[1].caption, "measure position 1 from 0. 04 gets the reply 3."));
  CHECK(Contains(frames[1].caption, "Park it at 3."));
  CHECK(DigitsIn(frames[1].rows[4], Tone::kCut) == "456789");
  CHECK(DigitsIn(frames[1].rows[5], Tone::kCut) == "089");
  CHECK(DigitsIn(frames[2].rows[4], Tone::kMuted) == "456789");
  CHECK(DigitsIn(frames[2].rows[5], Tone::kGood) == "6");
  CHECK(Contains(frames[4].caption, "36 gets the reply 0, and wins."));
}

TEST_CASE("each frame says that its grid may know more than its caption") {
  const std::vector<Frame> frames = FramesOf(Strategy("two-pass"), "36");
  CHECK(Contains(frames[1].caption, "the digit is in 0..5"));
  CHECK(DigitsIn(frames[1].rows[4], Tone::kPlain) == "0123");
  for (const Frame& frame : frames) {
    CHECK(frame.rows[3].cells.empty());
    CHECK(Contains(frame.rows[3].label, "the strategy may know less"));
  }
}

TEST_CASE("a planned move is told in words") {
  CHECK(FramesOf(Strategy("blocks"), "72514")[1].caption ==
        "Floor 5: the plan probes positions 1, 2 and 3 with 1, 3 and 3, and parks the rest. 13344 "
        "gets the reply 6.");
}

TEST_CASE("every strategy has a frame for each query, ending on the secret") {
  for (const Approach& strategy : TheProblem().approaches) {
    const std::vector<Frame> frames = FramesOf(strategy, "057");
    INFO(strategy.name);
    CHECK(frames.back().work == std::ssize(PlayAgainst(strategy.code.plain.play, "057").turns));
    std::string known;
    for (int at = 0; at < 3; ++at) known += DigitsIn(frames.back().rows[4 + at], Tone::kGood);
    CHECK(known == "057");
    for (const Frame& frame : frames) CHECK_FALSE(Contains(frame.caption, "{}"));
  }
}

TEST_CASE("a strategy's own events are shown between its queries, and cost none") {
  Game game;
  game.secret = "3";
  game.turns = {{"0", 3}, {"3", 0}};
  CHECK(GameFrames(game, {}).size() == 3);
  const std::vector<Frame> frames = GameFrames(game, {{"turn", {7}, ""},
                                                      {"turn", {3}, "0"},
                                                      {"left", {1, 2}, ""},
                                                      {"learn", {3}, "It is {}.\033"},
                                                      {"say", {5}, "no gap"}});
  REQUIRE(frames.size() == 6);
  CHECK(frames[1].caption == "turn: 7.");
  CHECK(frames[2].caption == "0 gets the reply 3. It is 3.\\x1B");
  CHECK(frames[3].caption == "left: 1, 2.");
  CHECK(frames[3].work == 1);
  CHECK(frames[4].caption == "say: 5.");
  CHECK(frames[5].work == 2);
}

}  // namespace
}  // namespace digitlab::guessing
