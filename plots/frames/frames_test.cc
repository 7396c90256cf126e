#include <set>

#include "absl/strings/str_split.h"
#include "common/testing/testing.h"
#include "common/text/text_format.h"
#include "plots/frames/conclusion.h"
#include "plots/frames/frame_svg.h"
#include "plots/frames/frame_text.h"
#include "plots/frames/layout.h"
#include "plots/frames/stepper.h"
#include "plots/results_testing.h"

namespace digitlab {
namespace {

Numbers Echo(const Numbers& numbers) { return numbers; }

Numbers TracedEcho(const Numbers& numbers) {
  for (Number step = 0; step < numbers[0]; ++step) Trace("step");
  return numbers;
}

Numbers TracedZeros(const Numbers& numbers) { return Numbers(numbers.size()); }

std::vector<Frame> FramePerEvent(const Numbers&, const std::vector<TraceEvent>& events) {
  std::vector<Frame> frames;
  while (frames.size() < events.size()) {
    frames.push_back({.caption = "<b>one</b> & {script}", .work = std::ssize(frames) + 1});
  }
  return frames;
}

// Its first number says how many steps "echo" takes.
Problem EchoProblem() {
  Problem problem{.name = "toy", .size_name = "n", .max_drawn_size = 2, .default_export = "echo"};
  problem.approaches = {{"echo", {"", Entry(Echo), Entry(TracedEcho)}, "", "O(n)", 100},
                        {"zeros", {"", Entry(Echo), Entry(TracedZeros)}, "", "O(1)", 100}};
  problem.batch = BatchRules{.reference = Echo, .frames = FramePerEvent};
  return problem;
}

std::string TextOfFrame(const Frame& frame, const TextStyle& style = {}) {
  const Problem problem = EchoProblem();
  return StepText({&problem, {}, {{problem.approaches.data(), {frame}}}}, 0, style);
}

TEST_CASE("explain refuses what is too large to draw") {
  const Problem problem = EchoProblem();
  CHECK(Unwrap(Explain(problem, {problem.default_export}, {kMaxFrames})).Steps() == kMaxFrames);
  for (const Numbers& input : {Numbers{1, 2, 3}, Numbers{kMaxFrames + 1}, Numbers{4'000'000'000}}) {
    CHECK(Contains(Message(Explain(problem, {problem.default_export}, input).status()),
                   "too large to draw"));
  }
}

TEST_CASE("a wrong approach is shown as wrong, and a shorter side waits") {
  const Problem problem = EchoProblem();
  const Explanation both = Unwrap(Explain(problem, {"echo", "zeros"}, {3}));
  CHECK(both.Steps() == 3);
  const std::string last = StepText(both, 2, {.width = 160});
  CHECK(Contains(last, "echo, step 3 of 3: 3 operations"));
  CHECK(Contains(last, "zeros, failed"));
  CHECK(Contains(last, "Wrong: zeros answered 0, and the right answer is 3."));
}

TEST_CASE("one that failed does not look like the quicker") {
  const Problem problem = EchoProblem();
  const Explanation both = Unwrap(Explain(problem, {"echo", "zeros"}, {3}));
  CHECK(Contains(StepperElement(both), "3 operations in all"));
  CHECK(Contains(StepperElement(both), "failed after 0 operations"));
  CHECK(Contains(TotalsText(both, {}), "failed after 0 operations"));
  CHECK(Conclude(both, {}).starts_with("zeros failed"));
}

TEST_CASE("two counts are explained, with the measured size at which one overtakes") {
  Problem problem = EchoProblem();
  problem.name = "sums";
  problem.max_drawn_size = 3;
  problem.approaches[1] = problem.approaches[0];
  problem.approaches[0].name = "slow";
  problem.approaches[1].name = "fast";
  Results measured{.problems = {MadeUpBatch()}};
  const auto conclusion = [&] {
    return Conclude(Unwrap(Explain(problem, {"slow", "fast"}, {4, 1, 1})), measured);
  };
  CHECK(Contains(conclusion(), "At n = 3, slow took 4 operations and fast 4."));
  CHECK(Contains(conclusion(), "fast takes 4 even for one number"));
  CHECK(Contains(conclusion(), "fast overtakes slow at N = 100, and at N = 10,000 it takes 55"));

  EraseRows(measured.problems[0], [](const auto& row) { return row.size == 10; });
  CHECK(Contains(conclusion(), "fast is the faster at every size from N = 100,"));

  // A person's file is not the approach that was measured, whatever its name.
  problem.approaches[1].files = {{"fast.cc", ""}};
  CHECK_FALSE(Contains(conclusion(), "measured"));
  CHECK_FALSE(Contains(conclusion(), "fast takes"));
}

TEST_CASE("a caption stays text in a page and in a picture") {
  const Problem problem = EchoProblem();
  const Explanation explanation = Unwrap(Explain(problem, {problem.default_export}, {1}));
  for (const std::string& page :
       {StepperPage(explanation), PictureSvg(explanation.sides[0].frames[0], "", false)}) {
    CHECK(Contains(page, "&lt;b&gt;one&lt;/b&gt; &amp; {script}"));
  }
}

TEST_CASE("every tone differs from the others without colour") {
  std::set<std::string> cells;
  std::set<std::string> points;
  for (const Tone tone : {Tone::kPlain, Tone::kMuted, Tone::kActive, Tone::kGood, Tone::kCut}) {
    cells.insert(TextOfFrame({.rows = {{"row", {{"7", tone}}}}}));
    points.insert(TextOfFrame({.plane = Plane{.points = {{0.5, 0.5, "", tone}}}}));
  }
  CHECK(cells.size() == 5);
  CHECK(points.size() == 5);
  const Frame frame{.rows = {{"row", {{"7", Tone::kActive}}}}};
  CHECK_FALSE(Contains(TextOfFrame(frame), "\033"));
  CHECK(Contains(TextOfFrame(frame, {.colour = true}), "m[7]\033[0m"));
}

TEST_CASE("rows that line up wrap together, and a wide cell is in both parts") {
  const Row digits{"digits", std::vector<Cell>(16, {"1"})};
  const Row sums{"sums", {{"a", Tone::kPlain, 6}, {"b", Tone::kPlain, 10}}};
  const auto grids =
      LayOutRows({digits, sums, {"other", {{"2"}}}}, 42, [](const Cell&, bool) { return 3; });
  REQUIRE(grids.size() == 3);
  CHECK(grids[0].rows[0].cells.size() == 8);
  CHECK(grids[0].rows[1].cells[1].span == 2);
  CHECK(grids[1].rows[1].cells[0].text == "b");
  CHECK(grids[1].rows[1].cells[0].span == 8);
  CHECK(grids[2].rows[0].label == "other");
}

TEST_CASE("a text frame keeps within the terminal") {
  const Frame frame{
      .caption = "A caption that is a good deal longer than a narrow terminal is wide.",
      .rows = {{"numbers", std::vector<Cell>(12, {"12345678"})}},
      .plane =
          Plane{"odd", "even", 10000, 10000, {}, {}, {{9999, 9999, "86000000"}, {-5, 1e9, "far"}}}};
  const std::vector<std::string> lines = absl::StrSplit(TextOfFrame(frame, {.width = 40}), '\n');
  for (const std::string& line : lines) CHECK(DisplayWidth(line) <= 40);
}

TEST_CASE("points that coincide share a label, which names the one in hand") {
  Frame frame{.plane = Plane{.points = {{0, 0, "Y"}, {0, 0, "Z"}}}};
  for (const char* name : {"A", "B", "C", "D", "E"}) frame.plane->points.push_back({.5, .5, name});
  frame.plane->points.push_back({.5, .5, "F", Tone::kActive});
  for (const char* label : {">Y,Z<", ">A,B,C +2<", ">F<"}) CHECK(Contains(InlineSvg(frame), label));
  CHECK(Contains(TextOfFrame(frame), "@F,A,B +3"));
}

TEST_CASE("axis ticks are round") {
  CHECK(AxisTicks(10000) == std::vector<double>{0, 2000, 4000, 6000, 8000, 10000});
  CHECK(AxisTicks(17) == std::vector<double>{0, 5, 10, 15});
  CHECK(AxisTicks(0) == std::vector<double>{0});
}

}  // namespace
}  // namespace digitlab
