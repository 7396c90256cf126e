// prefix-grid: the table, cut down to the rows and columns at which it changes.
#include <algorithm>
#include <functional>
#include <set>

#include "absl/strings/str_cat.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class GridSteps : public Illustrator {
 public:
  explicit GridSteps(Scene& scene) : scene_(scene) {
    for (const Halves halves : scene.halves) {
      odds_.insert(halves.odd);
      evens_.insert(halves.even);
    }
  }

 private:
  void Illustrate(Values v) override {
    if (Is("marked", {kAnyHalf, kAnyHalf})) Marked(scene_.FindMuted(tones_, v[0], v[1]));
    if (Is("grid-summed", {kAnyNumber})) Summed(v[0]);
    if (Is("looked-up", {scene_.AnyIndex(), kAnyAnswer})) LookedUp(v[0], v[1]);
  }

  void Marked(std::size_t y) {
    ++scene_.work;
    const std::string caption =
        "Mark " + PointName(y) + " in a grid that has a cell for every possible point.";
    AddGrid(scene_.DrawArrival(y, caption, tones_), scene_.halves[y].odd, scene_.halves[y].even);
  }

  void Summed(std::int64_t cells) {
    scene_.work += cells;
    summed_ = true;
    const std::string caption =
        "Sum all " + WithCommas(cells) +
        " cells, so that each counts the marks in its own place, to its left and above it.";
    AddGrid(scene_.Draw(caption, tones_), -1, -1);
  }

  void LookedUp(std::size_t x, std::int64_t answer) {
    const Halves asker = scene_.halves.at(x);
    ++scene_.work;
    // The cell that was read holds the same as the nearest one drawn inside the region.
    int odd = -1;
    int even = -1;
    for (const int value : odds_) odd = value < asker.even ? value : odd;
    for (const int value : evens_) even = value > asker.odd ? value : even;
    const std::string caption =
        absl::StrCat(scene_.Question(x), " The cell in that corner says ",
                     answer + CountsItself(asker), ". ", scene_.Correction(x, answer));
    AddGrid(scene_.DrawAnswer(x, answer, caption, tones_), odd, even);
  }

  int CellValue(int odd, int even) const {
    int count = 0;
    for (std::size_t y = 0; y < tones_.size(); ++y) {
      const Halves point = scene_.halves[y];
      const bool inside =
          summed_ ? point.odd <= odd && point.even >= even : point.odd == odd && point.even == even;
      if (inside && tones_[y] != Tone::kMuted) ++count;
    }
    return count;
  }

  void AddGrid(Frame& frame, int active_odd, int active_even) const {
    std::vector<Row> rows = {{.ruler = true}};
    for (const int odd : odds_) rows[0].cells.push_back(NumberCell(odd));
    for (const int even : evens_) {
      Row& row = rows.emplace_back(Row{absl::StrCat(even)});
      for (const int odd : odds_) {
        const int value = CellValue(odd, even);
        const Tone tone = value == 0 ? Tone::kMuted : Tone::kPlain;
        row.cells.push_back(
            NumberCell(value, odd == active_odd && even == active_even ? Tone::kActive : tone));
      }
    }
    frame.rows = {frame.rows.front(), frame.rows.back()};
    AddRows(frame, "The grid, in only the rows and columns that have a point", rows);
  }

  Scene& scene_;
  Tones tones_ = scene_.All(Tone::kMuted);  // Plain once a point is marked.
  std::set<int> odds_;
  std::set<int, std::greater<>> evens_;
  bool summed_ = false;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateGrid(Scene& scene) {
  return std::make_unique<GridSteps>(scene);
}

}  // namespace digitlab::bosumflat
