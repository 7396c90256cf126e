// What every bosumflat drawing shares: the numbers as points (odd, even), named A, B, C and so on.
//
// Frame::work counts one operation for a pair tested, a comparison in a sort, an entry merged, or a
// table cell read or updated. A vector that does several of these at once counts as one. Splitting
// the numbers and getting zeroed memory are not counted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/model/story.h"

namespace digitlab::bosumflat {

using Tones = std::vector<Tone>;  // One for each number.

inline constexpr ValueRange kAnyHalf = {0, kHalfLimit - 1};
inline constexpr ValueRange kAnyAnswer = {INT32_MIN, UINT32_MAX};  // A wrong one is drawn too.

std::string PointName(std::size_t index);
Cell NumberCell(std::int64_t value, Tone tone = Tone::kPlain);

struct Scene : Story {
  explicit Scene(const Numbers& input);

  ValueRange AnyIndex() const { return {0, std::ssize(halves) - 1}; }
  // The statement's test, which a number can pass against itself.
  bool InRegion(std::size_t x, std::size_t y) const;
  Tones All(Tone tone) const;
  // The first number with these halves that is still muted.
  std::size_t FindMuted(const Tones& tones, std::int64_t odd, std::int64_t even) const;

  // Adds a frame with the points, and the table of halves and answers.
  Frame& Draw(const std::string& caption, const Tones& tones);
  // The same, with Y lit as it joins the plain points.
  Frame& DrawArrival(std::size_t y, const std::string& caption, Tones& tones);
  // The same, with the region of X shaded from its mirror image.
  Frame& DrawRegion(std::size_t x, const std::string& caption, Tones tones);
  // Records X's answer and marks the points that it counts.
  Frame& DrawAnswer(std::size_t x, std::int64_t answer, const std::string& caption, Tones tones);
  // Keeps the points in view, with the event as their caption.
  void ShowUnknown(const TraceEvent& event) override;

  // "A counts the points left of 5203 and above 1691."
  std::string Question(std::size_t x) const;
  // "A is one of them, so its answer is 3."
  std::string Correction(std::size_t x, std::int64_t answer) const;

  std::vector<Halves> halves;
  std::vector<std::optional<std::int64_t>> answers;
};

void DrawSweepLine(Frame& frame, double odd);
void AddRows(Frame& frame, const std::string& heading, const std::vector<Row>& rows);

std::unique_ptr<Illustrator> IllustratePairs(Scene& scene);
std::unique_ptr<Illustrator> IllustrateMerges(Scene& scene);
std::unique_ptr<Illustrator> IllustrateBuckets(Scene& scene);
std::unique_ptr<Illustrator> IllustrateFenwick(Scene& scene);
std::unique_ptr<Illustrator> IllustrateGrid(Scene& scene);
std::unique_ptr<Illustrator> IllustrateWideTree(Scene& scene);
std::unique_ptr<Illustrator> IllustrateHistogram(Scene& scene);
std::unique_ptr<Illustrator> IllustrateStrips(Scene& scene);

}  // namespace digitlab::bosumflat
