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
#include "common/model/frame.h"
#include "common/model/trace_event.h"

namespace digitlab::bosumflat {

using Tones = std::vector<Tone>;  // One for each number.

std::string PointName(std::size_t index);
Cell NumberCell(std::int64_t value, Tone tone = Tone::kPlain);

struct Scene {
  explicit Scene(const Numbers& input);

  // The statement's test, which a number can pass against itself.
  bool InRegion(std::size_t x, std::size_t y) const;
  Tones All(Tone tone) const;
  // The first number with these halves that is still muted.
  std::size_t FindMuted(const Tones& tones, std::int64_t odd, std::int64_t even) const;

  // Adds a frame with the points, and the table of halves and answers.
  Frame& Draw(const std::string& caption, const Tones& tones);
  // The same, with the region of X shaded from its mirror image.
  Frame& DrawRegion(std::size_t x, const std::string& caption, Tones tones);
  // Records X's answer and marks the points that it counts.
  Frame& DrawAnswer(std::size_t x, std::int64_t answer, const std::string& caption, Tones tones);

  // "A counts the points left of 5203 and above 1691."
  std::string Question(std::size_t x) const;
  // "A is one of them, so its answer is 3."
  std::string Correction(std::size_t x, std::int64_t answer) const;

  std::vector<Halves> halves;
  std::vector<std::optional<std::int64_t>> answers;
  std::int64_t work = 0;
  std::vector<Frame> frames;
};

void DrawSweepLine(Frame& frame, double odd);
void AddRows(Frame& frame, const std::string& heading, const std::vector<Row>& rows);

// Draws the events of one family of approaches.
class Narrator {
 public:
  explicit Narrator(Scene& scene) : scene_(scene) {}
  virtual ~Narrator() = default;

  // False for an event of another family. Throws std::out_of_range if its values make no sense.
  virtual bool Tell(const TraceEvent& event) = 0;

 protected:
  Scene& scene() const { return scene_; }

 private:
  Scene& scene_;
};

std::unique_ptr<Narrator> NarratePairs(Scene& scene);
std::unique_ptr<Narrator> NarrateMerges(Scene& scene);
std::unique_ptr<Narrator> NarrateFenwick(Scene& scene);
std::unique_ptr<Narrator> NarrateGrid(Scene& scene);
std::unique_ptr<Narrator> NarrateWideTree(Scene& scene);
std::unique_ptr<Narrator> NarrateHistogram(Scene& scene);

}  // namespace digitlab::bosumflat
