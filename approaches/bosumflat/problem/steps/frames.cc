// Hands each trace event to the narrator that knows it, between an opening and a closing frame.
#include <algorithm>
#include <array>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/bosumflat/problem/bosumflat.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

void DrawOpening(Scene& scene, const Numbers& input) {
  Frame& frame = scene.Draw(
      "Split each number into its halves, and draw it as a point: odd half across, even half up.",
      scene.All(Tone::kPlain));
  Row numbers{"number"};
  for (const Number number : input) numbers.cells.push_back(NumberCell(number));
  frame.rows.pop_back();
  frame.rows.insert(frame.rows.begin() + 1, numbers);
}

// TRACE("answer", index, answer) is all that a new approach needs to get a picture.
bool TellAnswer(Scene& scene, const TraceEvent& event) {
  if (event.name != "answer") return false;
  const std::size_t x = event.values.at(0);
  const std::int64_t answer = event.values.at(1);
  const std::string question = scene.Question(x);
  scene.DrawAnswer(x, answer,
                   absl::StrCat(question, " It finds ", answer + CountsItself(scene.halves[x]),
                                ". ", scene.Correction(x, answer)),
                   scene.All(Tone::kPlain));
  return true;
}

void TellUnknown(Scene& scene, const TraceEvent& event) {
  ++scene.work;
  std::string caption = "The approach reports " + Printable(event.name);
  if (!event.values.empty()) caption += ": " + Printable(absl::StrJoin(event.values, " "));
  if (!event.text.empty()) caption += " (" + Printable(event.text) + ")";
  scene.Draw(caption + ".", scene.All(Tone::kPlain));
}

void DrawClosing(Scene& scene, const Numbers& input) {
  const Numbers right = Reference(input);
  for (std::size_t x = 0; x < input.size(); ++x) {
    if (scene.answers[x]) continue;
    scene.DrawAnswer(x, right[x],
                     absl::StrCat("The approach records no step for ", PointName(x),
                                  ", so this is the definition. ", scene.Question(x), " ",
                                  scene.Correction(x, right[x])),
                     scene.All(Tone::kPlain));
  }
  Frame& frame = scene.Draw(
      scene.work == 0 ? "Done. The approach records no operations, so none were counted."
                      : "Done. An operation was one test, one entry merged, or one cell read or "
                        "updated. A vector of them counted as one.",
      scene.All(Tone::kPlain));
  for (Cell& cell : frame.rows.back().cells) cell.tone = Tone::kGood;
}

}  // namespace

std::vector<Frame> Frames(const Numbers& input, const std::vector<TraceEvent>& events) {
  Scene scene(input);
  const std::array narrators = {NarratePairs(scene),    NarrateMerges(scene),
                                NarrateFenwick(scene),  NarrateGrid(scene),
                                NarrateWideTree(scene), NarrateHistogram(scene)};
  DrawOpening(scene, input);
  for (const TraceEvent& event : events) {
    const auto tells = [&event](const auto& narrator) { return narrator->Tell(event); };
    try {
      if (!std::ranges::any_of(narrators, tells) && !TellAnswer(scene, event)) {
        TellUnknown(scene, event);
      }
    } catch (const std::out_of_range&) {
      // A student's approach may use a known name with a meaning of its own.
      TellUnknown(scene, event);
    }
  }
  DrawClosing(scene, input);
  return scene.frames;
}

}  // namespace digitlab::bosumflat
