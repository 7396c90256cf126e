// pairs and pairs-simd: one Y at a time, against one X or against a lane for each.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"

namespace digitlab::bosumflat {
namespace {

class PairsNarrator : public Narrator {
 public:
  using Narrator::Narrator;

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "pair") {
      Pair(values.at(0), values.at(1), values.at(2));
    } else if (event.name == "lanes") {
      first_lane_ = values.at(0);
      end_lane_ = std::min<std::size_t>(first_lane_ + values.at(1), scene().halves.size());
    } else if (event.name == "shown") {
      Shown(values.at(0), values.at(1));
    } else {
      return false;
    }
    return true;
  }

 private:
  void Pair(std::size_t x, std::size_t y, std::int64_t count) {
    const Halves asker = scene().halves.at(x);
    const Halves other = scene().halves.at(y);
    Tones tones = scene().All(Tone::kPlain);
    for (std::size_t met = 0; met <= y; ++met) {
      tones[met] = scene().InRegion(x, met) ? Tone::kGood : Tone::kCut;
    }
    const auto verdict = [](bool holds) { return holds ? "Yes" : "No"; };
    ++scene().work;
    scene().DrawRegion(
        x,
        absl::StrFormat("%s against %s. Is %d < %d? %s. Is %d > %d? %s. The count is %d.",
                        PointName(x), x == y ? "itself" : PointName(y), asker.odd, other.even,
                        verdict(asker.odd < other.even), asker.even, other.odd,
                        verdict(asker.even > other.odd), count),
        tones);
  }

  void Shown(std::size_t y, std::int64_t vectors) {
    Tones tones = scene().All(Tone::kPlain);
    tones.at(y) = Tone::kActive;
    Row lanes{.label = "lane", .ruler = true};
    Row passes{"passes"};
    Row counts{"count"};
    for (std::size_t x = first_lane_; x < end_lane_; ++x) {
      const bool hit = scene().InRegion(x, y);
      int count = 0;
      for (std::size_t met = 0; met <= y; ++met) count += scene().InRegion(x, met) ? 1 : 0;
      if (x != y) tones[x] = hit ? Tone::kGood : Tone::kCut;
      lanes.cells.push_back({PointName(x)});
      passes.cells.push_back(hit ? Cell{"yes", Tone::kGood} : Cell{"no", Tone::kCut});
      counts.cells.push_back(NumberCell(count, hit ? Tone::kActive : Tone::kPlain));
    }
    scene().work += vectors;
    Frame& frame = scene().DrawRegion(
        y,
        absl::StrCat("Show ", PointName(y), " to every lane at once. Each lane holds one X, makes ",
                     "both comparisons, and adds 1 if they pass."),
        tones);
    AddRows(frame, absl::StrCat("The lanes in use, out of ", vectors, " vectors"),
            {lanes, passes, counts});
  }

  std::size_t first_lane_ = 0;
  std::size_t end_lane_ = 0;
};

}  // namespace

std::unique_ptr<Narrator> NarratePairs(Scene& scene) {
  return std::make_unique<PairsNarrator>(scene);
}

}  // namespace digitlab::bosumflat
