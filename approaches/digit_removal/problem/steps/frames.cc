// From an approach's trace events to the frames that `explain` shows.
#include <utility>

#include "absl/strings/str_cat.h"
#include "approaches/digit_removal/problem/digit_removal.h"
#include "approaches/digit_removal/problem/steps/scene.h"

namespace digitlab::digit_removal {
namespace {

// TRACE("result", index, result) is all that a new approach needs to get a picture.
class ResultSteps : public Illustrator {
 public:
  explicit ResultSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    if (Is("result", {scene_.AnyIndex(), {INT64_MIN, INT64_MAX}})) {
      const std::string digits = scene_.Digits(v[0]);
      scene_.SetResult(v[0], std::to_string(v[1]));
      scene_.AddFor(v[0], absl::StrCat(digits, " becomes ", v[1], "."),
                    DigitRows(digits, v[0] % digits.size(), Tone::kCut), 1);
    }
  }

  Scene& scene_;
};

std::vector<Frame> StatementFrames(Scene scene) {
  const Numbers results = Reference(scene.Input());
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::string digits = scene.Digits(index);
    scene.SetResult(index, std::to_string(results[index]));
    scene.AddFor(index,
                 absl::StrCat("By the statement, ", digits, " counts to ", index + 1,
                              " and becomes ", results[index], "."),
                 CountingRows(digits, index, index % digits.size()), 0);
  }
  return std::move(scene).Finish(
      "This approach has no TRACE lines, so these were the statement's steps, and nothing was "
      "counted.");
}

}  // namespace

std::vector<Frame> Frames(const Numbers& input, const std::vector<TraceEvent>& events) {
  Scene scene(input);
  if (events.empty()) return StatementFrames(std::move(scene));
  scene.Tell(events, {IllustrateNumbers(scene), IllustrateLanes(scene), IllustrateText(scene),
                      std::make_unique<ResultSteps>(scene)});
  return std::move(scene).Finish("Done.");
}

}  // namespace digitlab::digit_removal
