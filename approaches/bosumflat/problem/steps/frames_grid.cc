// prefix-grid: the table, cut down to the rows and columns at which it changes.
#include <algorithm>
#include <functional>
#include <set>

#include "absl/strings/str_cat.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class GridNarrator : public Narrator {
 public:
  explicit GridNarrator(Scene& scene) : Narrator(scene) {
    for (const Halves halves : scene.halves) {
      odds_.insert(halves.odd);
      evens_.insert(halves.even);
    }
  }

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "marked") {
      Marked(scene().FindMuted(tones_, values.at(0), values.at(1)));
    } else if (event.name == "grid-summed") {
      scene().work += values.at(0);
      summed_ = true;
      AddGrid(scene().Draw("Sum all " + WithCommas(values[0]) +
                               " cells, so that each counts the "
                               "marks in its own place, to its left and above it.",
                           tones_),
              -1, -1);
    } else if (event.name == "looked-up") {
      LookedUp(values.at(0), values.at(1));
    } else {
      return false;
    }
    return true;
  }

 private:
  void Marked(std::size_t y) {
    ++scene().work;
    tones_[y] = Tone::kActive;
    AddGrid(scene().Draw("Mark " + PointName(y) +
                             " in a grid that has a cell for every possible "
                             "point.",
                         tones_),
            scene().halves[y].odd, scene().halves[y].even);
    tones_[y] = Tone::kPlain;
  }

  void LookedUp(std::size_t x, std::int64_t answer) {
    const Halves asker = scene().halves.at(x);
    ++scene().work;
    // The cell that was read holds the same as the nearest one drawn inside the region.
    int odd = -1;
    int even = -1;
    for (const int value : odds_) odd = value < asker.even ? value : odd;
    for (const int value : evens_) even = value > asker.odd ? value : even;
    AddGrid(scene().DrawAnswer(
                x, answer,
                absl::StrCat(scene().Question(x), " The cell in that corner says ",
                             answer + CountsItself(asker), ". ", scene().Correction(x, answer)),
                tones_),
            odd, even);
  }

  int CellValue(int odd, int even) const {
    int count = 0;
    for (std::size_t y = 0; y < tones_.size(); ++y) {
      const Halves point = scene().halves[y];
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

  Tones tones_ = scene().All(Tone::kMuted);  // Plain once a point is marked.
  std::set<int> odds_;
  std::set<int, std::greater<>> evens_;
  bool summed_ = false;
};

}  // namespace

std::unique_ptr<Narrator> NarrateGrid(Scene& scene) {
  return std::make_unique<GridNarrator>(scene);
}

}  // namespace digitlab::bosumflat
