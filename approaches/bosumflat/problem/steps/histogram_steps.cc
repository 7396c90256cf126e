// histogram-sweep: the sweep line, the tally of heights, and its sums, fresh or stale.
#include <map>

#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class HistogramSteps : public Illustrator {
 public:
  explicit HistogramSteps(Scene& scene) : scene_(scene) {
    bars_[0] = {};
    for (const Halves halves : scene.halves) bars_[halves.even] = {};
  }

 private:
  void Illustrate(Values v) override {
    if (Is("dealt", {kAnyNumber, kAnyNumber})) {
      scene_.work += v[0] + 2 * v[1];  // Each item is counted, and then dealt.
      const char* caption =
          "Deal each number into two piles, out of 10,000: as a point by its odd half, and as a "
          "question by its even half. The line will stop at every pile.";
      DrawSweepLine(scene_.Draw(caption, tones_), 0);
    }
    if (Is("tallied", {kAnyHalf, kAnyHalf})) Tallied(scene_.FindMuted(tones_, v[0], v[1]));
    if (Is("summed", {kAnyNumber})) {
      summed_cells_ = v[0];
      summed_at_ = scene_.site;
    }
    if (Is("asked", {kAnyHalf, kAnyHalf, kAnyAnswer}))
      Asked(scene_.FindMuted(asked_, v[0], v[1]), v[2]);
  }

  struct Bar {
    int tally = 0, above = 0;
  };

  // Every pile on the way is looked at, empty or not.
  void MoveLineTo(int step) {
    Require(step >= line_);
    scene_.work += step - line_;
    line_ = step;
  }

  void AddHistogram(Frame& frame, int tallied, int read) const {
    std::vector<Row> rows = {{"height", {}, true}, {"tally"}, {"above"}};
    for (const auto& [height, bar] : bars_) {
      const Tone tone = stale_ ? Tone::kMuted : Tone::kPlain;
      AddColumn(rows, {NumberCell(height),
                       NumberCell(bar.tally, height == tallied ? Tone::kActive : Tone::kPlain),
                       NumberCell(bar.above, height == read ? Tone::kActive : tone)});
    }
    DrawSweepLine(frame, line_);
    AddRows(frame, "The histogram, at 0 and at the heights that occur", rows);
  }

  void Tallied(std::size_t y) {
    const Halves halves = scene_.halves[y];
    MoveLineTo(halves.odd);
    ++scene_.work;
    ++bars_[halves.even].tally;
    stale_ = true;
    const std::string caption = absl::StrFormat(
        "The line passes %s. Add 1 to the tally at height %d, and let the sums go stale.",
        PointName(y), halves.even);
    AddHistogram(scene_.DrawArrival(y, caption, tones_), halves.even, -1);
  }

  void Summed() {
    int above = 0;
    for (auto bar = bars_.rbegin(); bar != bars_.rend(); ++bar) {
      bar->second.above = above;
      above += bar->second.tally;
    }
    stale_ = false;
    scene_.work += summed_cells_;
    const std::string caption = absl::StrFormat(
        "A question waits at %d, so sum the whole histogram afresh, from the top down: %s.", line_,
        Counted(summed_cells_, "cell"));
    Frame& frame = scene_.Draw(caption, tones_);
    AddHistogram(frame, -1, -1);
    frame.sites = {summed_at_};
    summed_cells_ = 0;
  }

  void Asked(std::size_t x, std::int64_t answer) {
    const Halves halves = scene_.halves[x];
    MoveLineTo(halves.even);
    if (summed_cells_ > 0) Summed();  // Only now is it known where the line stood.
    asked_[x] = Tone::kPlain;
    scene_.work += 2;  // A sum is kept in two parts.
    int read = 0;
    for (const auto& [height, bar] : bars_) read = height <= halves.odd ? height : read;
    const std::string caption = absl::StrFormat(
        "%s asks, with the line at %d. Above %d the sum is %d. %s", PointName(x), line_, halves.odd,
        answer + CountsItself(halves), scene_.Correction(x, answer));
    AddHistogram(scene_.DrawAnswer(x, answer, caption, tones_), -1, read);
  }

  Scene& scene_;
  Tones tones_ = scene_.All(Tone::kMuted);  // Plain once a point is tallied.
  Tones asked_ = tones_;
  std::map<int, Bar> bars_;
  int line_ = 0;
  std::int64_t summed_cells_ = 0;
  TraceSite summed_at_;
  bool stale_ = false;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateHistogram(Scene& scene) {
  return std::make_unique<HistogramSteps>(scene);
}

}  // namespace digitlab::bosumflat
