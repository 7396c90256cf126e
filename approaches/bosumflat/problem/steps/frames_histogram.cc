// histogram-sweep: the sweep line, the tally of heights, and its sums, fresh or stale.
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class HistogramNarrator : public Narrator {
 public:
  explicit HistogramNarrator(Scene& scene) : Narrator(scene) {
    bars_[0] = {};
    for (const Halves halves : scene.halves) bars_[halves.even] = {};
  }

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "dealt") {
      scene().work += values.at(0) + 2 * values.at(1);  // Each item is counted, and then dealt.
      DrawSweepLine(
          scene().Draw("Deal each number into two piles, out of 10,000: as a point by its "
                       "odd half, and as a question by its even half. The line will stop "
                       "at every pile.",
                       tones_),
          0);
    } else if (event.name == "tallied") {
      Tallied(scene().FindMuted(tones_, values.at(0), values.at(1)));
    } else if (event.name == "summed") {
      summed_cells_ = values.at(0);
    } else if (event.name == "asked") {
      Asked(scene().FindMuted(asked_, values.at(0), values.at(1)), values.at(2));
    } else {
      return false;
    }
    return true;
  }

 private:
  struct Bar {
    int tally = 0;
    int above = 0;
  };

  // Every pile on the way is looked at, empty or not.
  void MoveLineTo(int step) {
    scene().work += step - line_;
    line_ = step;
  }

  void AddHistogram(Frame& frame, int tallied, int read) const {
    std::vector<Row> rows = {{"height", {}, true}, {"tally"}, {"above"}};
    for (const auto& [height, bar] : bars_) {
      rows[0].cells.push_back(NumberCell(height));
      rows[1].cells.push_back(
          NumberCell(bar.tally, height == tallied ? Tone::kActive : Tone::kPlain));
      const Tone tone = stale_ ? Tone::kMuted : Tone::kPlain;
      rows[2].cells.push_back(NumberCell(bar.above, height == read ? Tone::kActive : tone));
    }
    DrawSweepLine(frame, line_);
    AddRows(frame, "The histogram, at 0 and at the heights that occur", rows);
  }

  void Tallied(std::size_t y) {
    const Halves halves = scene().halves[y];
    MoveLineTo(halves.odd);
    ++scene().work;
    ++bars_[halves.even].tally;
    stale_ = true;
    tones_[y] = Tone::kActive;
    AddHistogram(
        scene().Draw(absl::StrFormat("The line passes %s. Add 1 to the tally at height %d, "
                                     "and let the sums go stale.",
                                     PointName(y), halves.even),
                     tones_),
        halves.even, -1);
    tones_[y] = Tone::kPlain;
  }

  void Summed() {
    int above = 0;
    for (auto bar = bars_.rbegin(); bar != bars_.rend(); ++bar) {
      bar->second.above = above;
      above += bar->second.tally;
    }
    stale_ = false;
    scene().work += summed_cells_;
    AddHistogram(scene().Draw(absl::StrCat("A question waits at ", line_,
                                           ", so sum the whole "
                                           "histogram afresh, from the top down: ",
                                           Counted(summed_cells_, "cell"), "."),
                              tones_),
                 -1, -1);
    summed_cells_ = 0;
  }

  void Asked(std::size_t x, std::int64_t answer) {
    const Halves halves = scene().halves[x];
    MoveLineTo(halves.even);
    if (summed_cells_ > 0) Summed();  // Only now is it known where the line stood.
    asked_[x] = Tone::kPlain;
    scene().work += 2;  // A sum is kept in two parts.
    int read = 0;
    for (const auto& [height, bar] : bars_) read = height <= halves.odd ? height : read;
    AddHistogram(scene().DrawAnswer(
                     x, answer,
                     absl::StrFormat("%s asks, with the line at %d. Above %d the sum "
                                     "is %d. %s",
                                     PointName(x), line_, halves.odd, answer + CountsItself(halves),
                                     scene().Correction(x, answer)),
                     tones_),
                 -1, read);
  }

  Tones tones_ = scene().All(Tone::kMuted);  // Plain once a point is tallied.
  Tones asked_ = tones_;
  std::map<int, Bar> bars_;
  int line_ = 0;
  std::int64_t summed_cells_ = 0;
  bool stale_ = false;
};

}  // namespace

std::unique_ptr<Narrator> NarrateHistogram(Scene& scene) {
  return std::make_unique<HistogramNarrator>(scene);
}

}  // namespace digitlab::bosumflat
