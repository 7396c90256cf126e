// nested-loops, pairs and pairs-simd: one Y at a time, against one X or against a lane for each.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"

namespace digitlab::bosumflat {
namespace {

class PairsSteps : public Illustrator {
 public:
  explicit PairsSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    const ValueRange index = scene_.AnyIndex();
    if (Is("pair-tried", {index, index, kAnyNumber})) Tried(v[0], v[1], v[2]);
    if (Is("all-tried", {index, kAnyAnswer})) AllTried(v[0], v[1]);
    if (Is("pair", {index, index, kAnyNumber})) Pair(v[0], v[1], v[2]);
    if (Is("lanes", {index, kAnyNumber})) {
      first_lane_ = v[0];
      end_lane_ = std::min<std::size_t>(v[0] + v[1], scene_.halves.size());
    }
    if (Is("shown", {index, kAnyNumber})) Shown(v[0], v[1]);
  }

  // The points up to Y, as X has found them.
  Tones MetBy(std::size_t x, std::size_t y) const {
    Tones tones = scene_.All(Tone::kPlain);
    for (std::size_t met = 0; met <= y; ++met) {
      tones[met] = scene_.InRegion(x, met) ? Tone::kGood : Tone::kCut;
    }
    return tones;
  }

  void Tried(std::size_t x, std::size_t y, std::int64_t count) {
    if (x == y) return;
    const Halves asker = scene_.halves[x];
    const Halves other = scene_.halves[y];
    const std::string rest = asker.odd < other.even
                                 ? absl::StrFormat("Yes. Is %d > %d? %s.", asker.even, other.odd,
                                                   asker.even > other.odd ? "Yes" : "No")
                                 : "No, so skip the second test.";
    ++scene_.work;
    scene_.DrawRegion(
        x,
        absl::StrFormat("%s against %s. Is %d < %d? %s The count is %d.", PointName(x),
                        PointName(y), asker.odd, other.even, rest, count),
        MetBy(x, y));
  }

  void AllTried(std::size_t x, std::int64_t answer) {
    const std::string caption =
        absl::StrCat(PointName(x), " has tried all the others, so its answer is ", answer, ".");
    scene_.DrawAnswer(x, answer, caption, scene_.All(Tone::kPlain));
  }

  void Pair(std::size_t x, std::size_t y, std::int64_t count) {
    const Halves asker = scene_.halves[x];
    const Halves other = scene_.halves[y];
    const auto verdict = [](bool holds) { return holds ? "Yes" : "No"; };
    ++scene_.work;
    scene_.DrawRegion(
        x,
        absl::StrFormat("%s against %s. Is %d < %d? %s. Is %d > %d? %s. The count is %d.",
                        PointName(x), x == y ? "itself" : PointName(y), asker.odd, other.even,
                        verdict(asker.odd < other.even), asker.even, other.odd,
                        verdict(asker.even > other.odd), count),
        MetBy(x, y));
  }

  void Shown(std::size_t y, std::int64_t vectors) {
    Tones tones = scene_.All(Tone::kPlain);
    tones.at(y) = Tone::kActive;
    std::vector<Row> rows = {{"lane", {}, true}, {"passes"}, {"count"}};
    for (std::size_t x = first_lane_; x < end_lane_; ++x) {
      const bool hit = scene_.InRegion(x, y);
      int count = 0;
      for (std::size_t met = 0; met <= y; ++met) count += scene_.InRegion(x, met) ? 1 : 0;
      if (x != y) tones[x] = hit ? Tone::kGood : Tone::kCut;
      AddColumn(rows, {{PointName(x)},
                       hit ? Cell{"yes", Tone::kGood} : Cell{"no", Tone::kCut},
                       NumberCell(count, hit ? Tone::kActive : Tone::kPlain)});
    }
    scene_.work += vectors;
    Frame& frame = scene_.DrawRegion(
        y,
        absl::StrCat("Show ", PointName(y), " to every lane at once. Each lane holds one X, makes ",
                     "both comparisons, and adds 1 if they pass."),
        tones);
    AddRows(frame, absl::StrCat("The lanes in use, out of ", vectors, " vectors"), rows);
  }

  Scene& scene_;
  std::size_t first_lane_ = 0, end_lane_ = 0;
};

}  // namespace

std::unique_ptr<Illustrator> IllustratePairs(Scene& scene) {
  return std::make_unique<PairsSteps>(scene);
}

}  // namespace digitlab::bosumflat
