// Every approach's steps, between an opening and a closing frame.
#include "absl/strings/str_cat.h"
#include "approaches/bosumflat/problem/bosumflat.h"
#include "approaches/bosumflat/problem/steps/scene.h"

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
class AnswerSteps : public Illustrator {
 public:
  explicit AnswerSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    if (Is("answer", {scene_.AnyIndex(), kAnyAnswer})) {
      const std::string caption = absl::StrCat(scene_.Question(v[0]), " It finds ",
                                               v[1] + CountsItself(scene_.halves[v[0]]), ". ",
                                               scene_.Correction(v[0], v[1]));
      scene_.DrawAnswer(v[0], v[1], caption, scene_.All(Tone::kPlain));
    }
  }

  Scene& scene_;
};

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
  DrawOpening(scene, input);
  scene.Tell(events, {IllustratePairs(scene), IllustrateMerges(scene), IllustrateBuckets(scene),
                      IllustrateFenwick(scene), IllustrateGrid(scene), IllustrateWideTree(scene),
                      IllustrateHistogram(scene), IllustrateStrips(scene),
                      std::make_unique<AnswerSteps>(scene)});
  DrawClosing(scene, input);
  return scene.frames;
}

}  // namespace digitlab::bosumflat
