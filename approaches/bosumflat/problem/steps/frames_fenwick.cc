// sort-fenwick and counting-fenwick: the sweep line, and the cells of the tree that a step touches.
#include <algorithm>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class FenwickNarrator : public Narrator {
 public:
  using Narrator::Narrator;

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "compared") {
      ++scene().work;
    } else if (event.name == "counting-sort") {
      counters_ = values.at(0);
      scene().work += counters_ + 2 * values.at(1);  // Each item is counted, and then dealt.
    } else if (event.name == "sorted") {
      Sorted();
    } else if (event.name == "write-cell" || event.name == "read-cell") {
      touched_.push_back({values.at(0), values.at(1)});
      ++scene().work;
    } else if (event.name == "added") {
      Added(scene().FindMuted(tones_, values.at(0), values.at(1)));
    } else if (event.name == "answer" && !touched_.empty()) {
      Answered(values.at(0), values.at(1));
    } else {
      return false;
    }
    return true;
  }

 private:
  struct TreeCell {
    std::int64_t index;
    std::int64_t count;
  };

  std::vector<Row> InOrderOf(Half Halves::* half, const std::string& label) const {
    std::vector<std::size_t> order(tones_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return scene().halves[i].*half; });
    std::vector<Row> rows = {{.ruler = true}, {label}};
    for (const std::size_t i : order) {
      rows[0].cells.push_back({PointName(i)});
      rows[1].cells.push_back(NumberCell(scene().halves[i].*half));
    }
    return rows;
  }

  void Sorted() {
    const std::string cost = counters_ == 0
                                 ? "That took " + Counted(scene().work, "comparison") + "."
                                 : "That took no comparisons, but two passes over " +
                                       Counted(counters_, "counter") + ".";
    Frame& frame =
        scene().Draw("Sort twice. " + cost + " A line will now sweep from left to right.", tones_);
    DrawSweepLine(frame, 0);
    frame.rows.clear();
    AddRows(frame, "The order in which they enter the tree", InOrderOf(&Halves::odd, "odd"));
    AddRows(frame, "The order in which they ask", InOrderOf(&Halves::even, "even"));
  }

  std::vector<Row> TakeTouched() {
    std::vector<Row> rows = {{"cell", {}, true}, {"from", {}, true}, {"to", {}, true}, {"holds"}};
    for (const auto [index, count] : std::exchange(touched_, {})) {
      rows[0].cells.push_back(NumberCell(index, Tone::kActive));
      rows[1].cells.push_back(NumberCell(index - (index & -index)));
      rows[2].cells.push_back(NumberCell(index - 1));
      rows[3].cells.push_back(NumberCell(count, Tone::kActive));
    }
    return rows;
  }

  void Added(std::size_t y) {
    const Halves halves = scene().halves[y];
    tones_[y] = Tone::kActive;
    Frame& frame = scene().Draw(
        absl::StrFormat("The line passes %s. Its height, %d, goes into the tree: %s up by 1.",
                        PointName(y), halves.even,
                        Counted(touched_.size(), "cell goes", "cells go")),
        tones_);
    tones_[y] = Tone::kPlain;
    DrawSweepLine(frame, halves.odd);
    AddRows(frame, absl::StrCat("The tree cells whose range includes ", halves.even),
            TakeTouched());
  }

  void Answered(std::size_t x, std::int64_t answer) {
    const Halves halves = scene().halves.at(x);
    const std::int64_t added = std::ranges::count(tones_, Tone::kPlain);
    std::int64_t low = 0;
    for (const TreeCell& cell : touched_) low += cell.count;
    Tones tones = tones_;
    std::ranges::replace(tones, Tone::kPlain, Tone::kCut);
    Frame& frame = scene().DrawAnswer(
        x, answer,
        absl::StrFormat("%s asks, with the line at %d. The tree holds %s, with %d at or below %d: "
                        "that leaves %d. %s",
                        PointName(x), halves.even, Counted(added, "point"), low, halves.odd,
                        added - low, scene().Correction(x, answer)),
        tones);
    DrawSweepLine(frame, halves.even);
    frame.plane.value().regions.push_back(
        {0, 0, static_cast<double>(halves.even), static_cast<double>(halves.odd), Tone::kMuted});
    AddRows(frame, absl::StrCat("The tree cells that make up 0 to ", halves.odd), TakeTouched());
  }

  Tones tones_ = scene().All(Tone::kMuted);  // Plain once a point is in the tree.
  std::vector<TreeCell> touched_;
  std::int64_t counters_ = 0;
};

}  // namespace

std::unique_ptr<Narrator> NarrateFenwick(Scene& scene) {
  return std::make_unique<FenwickNarrator>(scene);
}

}  // namespace digitlab::bosumflat
