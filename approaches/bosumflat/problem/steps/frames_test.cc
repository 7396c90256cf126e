#include <algorithm>

#include "approaches/bosumflat/problem/bosumflat.h"
#include "approaches/problems.h"
#include "common/testing/frames_testing.h"

namespace digitlab::bosumflat {
namespace {

const Problem& DrawnProblem() { return *Unwrap(FindProblem("bosumflat")); }
const Numbers& DrawnSample() { return DrawnProblem().samples.front().input; }

std::vector<Frame> FramesOf(const std::string& name, const Numbers& input) {
  const Approach* approach = Unwrap(FindApproach(DrawnProblem(), name));
  const auto events = RecordTrace([&] { approach->code.traced.solve(input); }, 100'000);
  return DrawnProblem().batch->frames(input, events);
}

// The last row with this label.
std::string RowText(const Frame& frame, const std::string& label) {
  std::string text;
  for (const Row& row : frame.rows) {
    if (row.label != label) continue;
    text.clear();
    for (const Cell& cell : row.cells) text += (text.empty() ? "" : " ") + cell.text;
  }
  return text;
}

std::string PointsIn(const Frame& frame, Tone tone) {
  std::string names;
  for (const Point& point : frame.plane.value().points)
    names += point.tone == tone ? point.label : "";
  return names;
}

TEST_CASE("every approach's frames end on the answers, with work that never falls") {
  for (const Approach& approach : DrawnProblem().approaches) {
    for (const Shape& shape : Shapes()) {
      if (approach.name == "prefix-grid" && shape.name != "tie-heavy") continue;  // 400 MB a run.
      CAPTURE(approach.name, shape.name);
      const Numbers input = Generate(shape, DrawnProblem().max_drawn_size, 1);
      const std::vector<Frame> frames = FramesOf(approach.name, input);
      std::string expected;
      for (const Number answer : Reference(input)) {
        expected += (expected.empty() ? "" : " ") + std::to_string(answer);
      }
      CHECK(RowText(frames.back(), "answer") == expected);
      CHECK(std::ranges::is_sorted(frames, {}, &Frame::work));
    }
  }
}

TEST_CASE("no event of the ladder goes undrawn") {
  const std::string name = GENERATE("nested-loops", "pairs", "pairs-simd", "merge-count", "buckets",
                                    "sort-fenwick", "counting-fenwick", "prefix-grid", "wide-tree",
                                    "histogram-sweep", "strips", "strips-threads");
  Numbers input = DrawnSample();
  input.insert(input.end(), {input[0], input[3], 10000000, 99999999});
  for (const Frame& frame : FramesOf(name, input)) {
    CAPTURE(name, frame.caption);
    CHECK_FALSE(Contains(frame.caption, "The approach re"));
  }
}

TEST_CASE("pairs costs one operation a pair, and shades the region from the mirror image") {
  const std::vector<Frame> frames = FramesOf("pairs", DrawnSample());
  CHECK(frames.back().work == 25);
  const Frame last_pair = FrameSaying(frames, "A against E");
  CHECK(PointsIn(last_pair, Tone::kGood) == "BCD");
  CHECK(PointsIn(last_pair, Tone::kCut) == "E");
  CHECK(last_pair.plane.value().regions.at(0).x2 == 5203);
  CHECK(last_pair.plane.value().regions.at(0).y1 == 1691);
  const Frame lanes = FrameSaying(FramesOf("pairs-simd", DrawnSample()), "Show D");
  CHECK(RowText(lanes, "count").starts_with("4 4 4 3"));
}

TEST_CASE("nested-loops skips itself, and the second test when the first fails") {
  const std::vector<Frame> frames = FramesOf("nested-loops", DrawnSample());
  CHECK(frames.back().work == 20);
  CHECK(FrameSaying(frames, "E against A").caption ==
        "E against A. Is 8000 < 5203? No, so skip the second test. The count is 0.");
  CHECK(FrameSaying(frames, "A against E").caption ==
        "A against E. Is 1691 < 6000? Yes. Is 5203 > 8000? No. The count is 3.");
}

TEST_CASE("buckets costs two counters for an add, and every counter read for a question") {
  const std::vector<Frame> frames = FramesOf("buckets", DrawnSample());
  CHECK(frames[2].work - frames[1].work == 2);
  const auto asks = std::ranges::find_if(
      frames, [](const Frame& frame) { return frame.caption.starts_with("A asks"); });
  REQUIRE(asks != frames.end());
  CHECK(Contains(asks->caption, "finds 0 in 8 single values, and 4 in 83 whole buckets"));
  CHECK(asks->work - std::prev(asks)->work == 8 + 83);
  CHECK(RowText(*asks, "bucket") == "33 52 93 97");
}

TEST_CASE("the Fenwick frames show the cells that were touched, and count each") {
  const std::vector<Frame> frames = FramesOf("sort-fenwick", DrawnSample());
  CHECK(RowText(frames[2], "cell") == "5204 5208 5216 5248 5376 5632 6144 8192");
  CHECK(frames[2].work - frames[1].work == 8);
  const Frame question = FrameSaying(frames, "E asks");
  CHECK(RowText(question, "from") == "8000 7936 7680 7168 6144 4096 0");
  CHECK(RowText(question, "holds") == "0 0 0 0 0 1 1");
  CHECK(PointsIn(question, Tone::kCut) == "AD");
  CHECK(FramesOf("counting-fenwick", DrawnSample())[1].work == 2 * (10'001 + 2 * 5));
}

TEST_CASE("the last merge has both parts in order of height") {
  const Frame frame = FrameSaying(FramesOf("merge-count", DrawnSample()), "Merge 5 with 5");
  CHECK(RowText(frame, "height") == "8000 6000 2020 1900 1691");
  CHECK(RowText(frame, "count") == "4 5 5 3 2");
}

TEST_CASE("the wide tree's nodes and the histogram's sums are drawn as they stand") {
  const std::vector<Frame> wide = FramesOf("wide-tree", DrawnSample());
  CHECK(RowText(FrameSaying(wide, "B's larger half"), "root") == "3 2 0");
  CHECK(RowText(FrameSaying(wide, "E asks"), "counts") == "8192–9999 8032–8191 8001–8031");
  CHECK(RowText(FrameSaying(wide, "E asks"), "holds") == "2 0 0");
  const Frame asks = FrameSaying(FramesOf("histogram-sweep", DrawnSample()), "E asks");
  CHECK(RowText(asks, "tally") == "0 1 1 0 1 1");
  CHECK(RowText(asks, "above") == "4 3 2 2 1 0");
}

TEST_CASE("a strip's rows are drawn before and after the sum") {
  // The halves (1003, 5000) rise, and enclose (4000, 1004), which fall.
  const auto frames = FramesOf("strips", {Interleave(1003, 5000), Interleave(4000, 1004)});
  CHECK(RowText(FrameSaying(frames, "B falls"), "rising 5000").ends_with(" 0 0 1 1"));
  CHECK(RowText(FrameSaying(frames, "Sum the table"), "rising 5000").ends_with(" 0 0 0 0"));
  CHECK(RowText(FrameSaying(frames, "Sum the table"), "falling 4000").ends_with(" 0 0 1 1"));
  CHECK(Contains(FrameSaying(frames, "B is enclosed").caption, "by 1 of the other kind in this"));
}

TEST_CASE("an approach with no events, or strange ones, still gets pictures") {
  const std::vector<Frame> silent = Frames(DrawnSample(), {});
  CHECK(PointsIn(FrameSaying(silent, "no step for E"), Tone::kGood) == "BC");
  CHECK(RowText(silent.back(), "answer") == "3 4 4 3 2");

  const std::vector<TraceEvent> events = {
      {"hop", {7, 8}, "far"}, {"answer", {99, 1}, ""},     {"pair", {}, ""},
      {"added", {1, 2}, ""},  {"swept", {0, 1, 2, 3}, ""}, {"answer", {0, 17}, ""}};
  const std::vector<Frame> strange = Frames(DrawnSample(), events);
  CHECK(strange[1].caption == "The approach reports hop: 7 8 (far).");
  CHECK(strange.back().work == 5);
  CHECK(RowText(strange.back(), "answer") == "17 4 4 3 2");
}

}  // namespace
}  // namespace digitlab::bosumflat
