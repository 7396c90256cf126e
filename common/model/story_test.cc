#include "common/model/story.h"

#include "common/testing/testing.h"

namespace digitlab {
namespace {

// Draws a digit, and only then finds that it cannot take a 9.
class DigitSteps : public Illustrator {
 public:
  explicit DigitSteps(Story& story) : story_(story) {}

 private:
  void Illustrate(Values v) override {
    if (Is("digit", {{0, 9}})) {
      story_.work += 100;
      story_.Append({"Drawn."});
      Require(v[0] != 9);
    }
  }

  Story& story_;
};

Story StoryOf(const std::vector<TraceEvent>& events) {
  Story story;
  story.Tell(events, {std::make_unique<DigitSteps>(story)});
  return story;
}

TEST_CASE("an event that does not fit is shown as it is, and leaves nothing else behind") {
  const auto [event, caption] = GENERATE(table<TraceEvent, std::string>({
      {{"hop", {-7, 8}, ""}, "hop: -7, 8."},
      {{"\033", {}, ""}, "\\x1B."},
      {{"digit", {}, ""}, "digit."},
      {{"digit", {1, 2}, ""}, "digit: 1, 2."},
      {{"digit", {-1}, ""}, "digit: -1."},
      {{"digit", {10}, ""}, "digit: 10."},
      {{"digit", {9}, ""}, "digit: 9."},
  }));
  const Story story = StoryOf({{"digit", {8}, ""}, event});
  REQUIRE(story.frames.size() == 2);
  CHECK(story.frames[0].caption == "Drawn.");
  CHECK(story.frames[1].caption == caption);
  CHECK(story.frames[1].work == 101);
}

TEST_CASE("a huge event or trace is cut short, and says so") {
  const Story wide = StoryOf({{"all", std::vector<std::int64_t>(100'000), ""}});
  CHECK(wide.frames[0].rows[0].cells.back().text == "…");
  const Story endless = StoryOf(std::vector<TraceEvent>(20'000, {"again", {}, ""}));
  CHECK(Contains(endless.frames.back().caption, "left out"));
}

}  // namespace
}  // namespace digitlab
