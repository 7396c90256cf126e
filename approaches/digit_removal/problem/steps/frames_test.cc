#include <hwy/targets.h>

#include <algorithm>

#include "absl/cleanup/cleanup.h"
#include "approaches/digit_removal/problem/digit_removal.h"
#include "approaches/problems.h"
#include "common/io/text_solver.h"
#include "common/testing/frames_testing.h"

namespace digitlab::digit_removal {
namespace {

const Problem& DrawnProblem() { return *Unwrap(FindProblem("digit-removal")); }

std::vector<Frame> FramesOf(const std::string& name, const Numbers& input) {
  const Approach& approach = *Unwrap(FindApproach(DrawnProblem(), name));
  return Frames(input, RecordTrace([&] { SolveNumbers(approach.code.traced, input); }, 100'000));
}

// The cells of this tone in the rows with this label, each followed by a bar.
std::string CellsOf(const Frame& frame, const std::string& label, Tone tone) {
  std::string cells;
  for (const Row& row : frame.rows) {
    for (const Cell& cell : row.cells) {
      if (row.label == label && cell.tone == tone) cells += cell.text + "|";
    }
  }
  return cells;
}

std::string AllText(const std::vector<Frame>& frames) {
  std::string text;
  for (const Frame& frame : frames) {
    text += frame.caption + std::to_string(frame.work);
    for (const Row& row : frame.rows) {
      for (const Cell& cell : row.cells) text += cell.text + "|";
    }
  }
  return text;
}

TEST_CASE("the frames of the ladder end with the right results, and count upwards") {
  const std::string name = GENERATE("string", "arithmetic", "power-table", "simd", "text-splice");
  for (const Shape& shape : DrawnProblem().shapes) {
    for (const std::size_t size : {1, 5, 16}) {
      CAPTURE(name, shape.name, size);
      const Numbers input = Generate(shape, size, 1);
      const std::vector<Frame> frames = FramesOf(name, input);
      std::string results;
      for (const Number result : Reference(input)) results += std::to_string(result) + "|";
      CHECK(CellsOf(frames.back(), "results", Tone::kGood) == results);
      CHECK(std::ranges::is_sorted(frames, {}, &Frame::work));
      CHECK(frames.back().work > 0);
      // Only an event that no illustrator knows has such a row.
      for (const Frame& frame : frames) CHECK(CellsOf(frame, "values", Tone::kPlain).empty());
    }
  }
}

TEST_CASE("the count is drawn wrapping round, and the cut between its two parts") {
  const auto frames = FramesOf("arithmetic", {95020, 1023, 27, 94512});
  const Frame count = FrameSaying(frames, "wraps round");
  CHECK(CellsOf(count, "count", Tone::kMuted) == "2|1|");
  CHECK(CellsOf(count, "wrap", Tone::kActive) == "3|");
  CHECK(CellsOf(count, "digits", Tone::kActive) == "7|");
  const Frame cut = FrameSaying(frames, "Cut: left = 94512");
  CHECK(CellsOf(cut, "digits", Tone::kCut) == "4|");
  CHECK(CellsOf(cut, "parts", Tone::kActive) == "9|512|");
}

TEST_CASE("operations grow with the digits, the numbers or the vectors, as each approach does") {
  const auto work = [](const std::string& name, const Numbers& input) {
    return FramesOf(name, input).back().work;
  };
  CHECK(work("string", {10}) < work("string", {123456789}));
  CHECK(work("arithmetic", {10}) < work("arithmetic", {123456789}));
  CHECK(work("power-table", {10}) == work("power-table", {123456789}));
  CHECK(work("power-table", {10, 10}) == 2 * work("power-table", {10}));
  CHECK(work("simd", Numbers(4, 10)) == work("simd", {10}));
  CHECK(work("simd", Numbers(5, 10)) == 2 * work("simd", {10}));
}

TEST_CASE("lanes hold the real values, and are drawn alike on every instruction set") {
  const Numbers input = {95020, 1023, 27, 94512, 10, 999999999, 100, 12345678, 4321};
  const auto frames = FramesOf("simd", input);
  CHECK(CellsOf(FrameSaying(frames, "Compare"), "length", Tone::kActive) == "5|4|2|5|");
  CHECK(CellsOf(FrameSaying(frames, "Divide"), "/ power", Tone::kActive) == "95020|102|27|94|");
  const absl::Cleanup restore = [] { hwy::SetSupportedTargetsForTest(0); };
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    CHECK(AllText(FramesOf("simd", input)) == AllText(frames));
  }
}

TEST_CASE("text-splice shows its mask, both copies and a dropped zero") {
  const auto frames = FramesOf("text-splice", {12, 34, 105});
  CHECK(CellsOf(frames[0], "mask", Tone::kActive) == "1|1|1|");
  CHECK(CellsOf(FrameSaying(frames, "First copy"), "out", Tone::kActive) == "1|2|␣|3|4|␣|1|0|");
  CHECK(CellsOf(FrameSaying(frames, "Second copy"), "out", Tone::kActive) == "␣|3|4|␣|1|0|5|↵|");
  CHECK(CellsOf(FrameSaying(frames, "starts with a zero"), "out", Tone::kActive).starts_with("5|"));
}

TEST_CASE("an approach with no events, or strange ones, still gets frames") {
  const auto silent = Frames({12, 345}, {});
  CHECK(CellsOf(silent.back(), "results", Tone::kGood) == "1|35|");
  CHECK(silent.back().work == 0);

  const auto strange = Frames(
      {12, 345}, {{"halved", {6, 7}, ""}, {"cut", {9, 1, 1, 1}, ""}, {"result", {1, 35}, ""}});
  REQUIRE(strange.size() == 4);
  CHECK(strange[0].caption == "halved: 6, 7.");
  CHECK(strange[1].caption == "cut: 9, 1, 1, 1.");
  CHECK(CellsOf(strange[2], "digits", Tone::kCut) == "4|");
  CHECK(CellsOf(strange.back(), "results", Tone::kGood) == "35|");
}

}  // namespace
}  // namespace digitlab::digit_removal
