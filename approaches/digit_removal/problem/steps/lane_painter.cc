#include <algorithm>

#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/painters.h"

namespace digitlab::digit_removal {
namespace {

struct LaneStage {
  const char* event;
  const char* label;
  const char* caption;
  std::int64_t operations;  // For the whole vector, as the listing writes them.
};

constexpr std::array<LaneStage, LanePainter::kStages> kLaneStages = {{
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

}  // namespace

bool LanePainter::Paint(const TraceEvent& event) {
  const auto* stage = std::ranges::find_if(
      kLaneStages, [&](const LaneStage& known) { return event.name == known.event; });
  if (stage == kLaneStages.end() || event.values.empty()) return false;
  auto& values = stages_.at(static_cast<std::size_t>(stage - kLaneStages.begin()));
  values.insert(values.end(), event.values.begin() + 1, event.values.end());

  const std::size_t count = board_.Input().size();
  while (painted_ < count) {
    const std::size_t end = std::min(painted_ + kLanes, count);
    if (std::ranges::any_of(stages_, [&](const auto& seen) { return seen.size() < end; })) break;
    PaintVector(painted_, end);
    painted_ = end;
  }
  return true;
}

void LanePainter::PaintVector(std::size_t first, std::size_t end) {
  const auto lanes = [&](std::string label, const auto& values, Tone tone) {
    Row row{std::move(label), std::vector<Cell>(kLanes, {"–", Tone::kMuted})};
    for (std::size_t index = first; index < end; ++index) {
      row.cells[index - first] = {std::to_string(values[index]), tone};
    }
    return row;
  };
  Rows rows = {{"index", {}, true}, lanes("numbers", board_.Input(), Tone::kActive)};
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    rows[0].cells.push_back({std::to_string(first + lane)});
  }
  board_.Add(absl::Substitute("Load a vector: one number to a lane$0. It is drawn with $1 lanes; "
                              "yours may have 8 or 16.",
                              end - first < kLanes ? ", and the rest idle" : "", kLanes),
             rows, 0);
  rows[1] = lanes("numbers", board_.Input(), Tone::kPlain);
  for (std::size_t at = 0; at < kStages; ++at) {
    const LaneStage& stage = kLaneStages.at(at);
    const Tone tone = at + 1 == kStages ? Tone::kGood : Tone::kActive;
    rows.push_back(lanes(stage.label, stages_.at(at), tone));
    board_.Add(stage.caption, rows, stage.operations);
    rows.back() = lanes(stage.label, stages_.at(at), Tone::kPlain);
  }
  for (std::size_t index = first; index < end; ++index) {
    board_.SetResult(index, std::to_string(stages_.back()[index]));
  }
}

}  // namespace digitlab::digit_removal
