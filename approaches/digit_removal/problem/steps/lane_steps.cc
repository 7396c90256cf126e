// simd. Lanes never affect each other, so the real ones are regrouped in fours, and the pictures
// are the same on every CPU.
#include <algorithm>
#include <array>

#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/scene.h"

namespace digitlab::digit_removal {
namespace {

constexpr std::size_t kDrawnLanes = 4;

struct LaneStage {
  const char* event;
  const char* label;
  const char* caption;
  std::int64_t operations;  // For the whole vector, as the listing writes them.
};

constexpr std::array<LaneStage, 5> kLaneStages = {{
    {"lane lengths", "length",
     "Compare every lane with 100, 1000 and so on up to 100000000. Each yes adds a digit to the "
     "two that all numbers have.",
     14},
    {"lane places", "place",
     "Each lane loads its index's remainders by 2 to 9, and shifts out the one for its length. "
     "That is the place.",
     5},
    {"lane quotients", "/ power",
     "Divide each lane by its own power of ten: multiply by a stored inverse, and shift. The digit "
     "that goes is now the last.",
     5},
    {"lane lefts", "left", "Multiply by the inverse of 10, and that digit is gone.", 1},
    {"lane results", "results",
     "Subtract the difference of the last two rows, times the power. The digits on the right stay "
     "as they were.",
     4},
}};

class LaneSteps : public Illustrator {
 public:
  explicit LaneSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    for (std::size_t at = 0; at < kLaneStages.size(); ++at) {
      if (Is(kLaneStages[at].event, {kAnyNumber, kAnyNumber, kAnyNumbers})) {
        stages_[at].insert(stages_[at].end(), v.begin() + 1, v.end());
        sites_[at].resize(std::min(stages_[at].size(), scene_.Input().size()), scene_.site);
        while (DrawNextVector()) drawn_ += kDrawnLanes;
      }
    }
    if (Is("piece", {kAnyNumber, kAnyNumber})) {
      scene_.Add(absl::Substitute("A free thread takes the next piece: the indices from $0 up to "
                                  "$1. A longer queue would have pieces for the other threads too.",
                                  v[0], v[1]),
                 {}, 0);
    }
  }

  // False until every stage has reported all its lanes.
  bool DrawNextVector() {
    const std::size_t first = drawn_, end = std::min(first + kDrawnLanes, scene_.Input().size());
    const auto waits = [end](const auto& stage) { return stage.size() < end; };
    if (first >= end || std::ranges::any_of(stages_, waits)) return false;
    const auto lanes = [&](std::string label, const auto& values, Tone tone) {
      Row row{std::move(label), std::vector<Cell>(kDrawnLanes, {"–", Tone::kMuted})};
      for (std::size_t index = first; index < end; ++index) {
        row.cells[index - first] = {std::to_string(values[index]), tone};
      }
      return row;
    };
    Rows rows = {{"index", {}, true}, lanes("numbers", scene_.Input(), Tone::kActive)};
    for (std::size_t lane = 0; lane < kDrawnLanes; ++lane) {
      rows[0].cells.push_back({std::to_string(first + lane)});
    }
    scene_.site = {};
    scene_.Add(
        absl::Substitute("Load a vector: one number to a lane$0. It is drawn with $1 lanes; "
                         "yours may have 8 or 16.",
                         end - first < kDrawnLanes ? ", and the rest idle" : "", kDrawnLanes),
        rows, 0);
    rows[1] = lanes("numbers", scene_.Input(), Tone::kPlain);
    for (std::size_t at = 0; at < kLaneStages.size(); ++at) {
      const LaneStage& stage = kLaneStages.at(at);
      const Tone tone = at + 1 == kLaneStages.size() ? Tone::kGood : Tone::kActive;
      rows.push_back(lanes(stage.label, stages_.at(at), tone));
      scene_.site = sites_.at(at)[first];
      scene_.Add(stage.caption, rows, stage.operations);
      rows.back() = lanes(stage.label, stages_.at(at), Tone::kPlain);
    }
    for (std::size_t index = first; index < end; ++index) {
      scene_.SetResult(index, std::to_string(stages_.back()[index]));
    }
    return true;
  }

  Scene& scene_;
  std::array<std::vector<std::int64_t>, kLaneStages.size()> stages_;  // A value for each number.
  std::array<std::vector<TraceSite>, kLaneStages.size()> sites_;      // Of each of those values.
  std::size_t drawn_ = 0;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateLanes(Scene& scene) {
  return std::make_unique<LaneSteps>(scene);
}

}  // namespace digitlab::digit_removal
