// sort-fenwick and counting-fenwick: the sweep line, and the cells of the tree that a step touches.
#include <algorithm>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class FenwickSteps : public Illustrator {
 public:
  explicit FenwickSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    if (Is("compared", {})) ++scene_.work;
    if (Is("counting-sort", {kAnyNumber, kAnyNumber})) {
      counters_ = v[0];
      scene_.work += counters_ + 2 * v[1];  // Each item is counted, and then dealt.
    }
    if (Is("sorted", {})) Sorted("tree");
    if (Is("sorted-for-bag", {})) Sorted("bag");  // buckets sorts in the same way.
    const ValueRange cell = {1, kHalfLimit};
    if (Is("write-cell", {cell, kAnyNumber}) || Is("read-cell", {cell, kAnyNumber})) {
      Require(touched_.size() < 64);  // More than any walk through the tree.
      touched_.emplace_back(v[0], v[1]);
      ++scene_.work;
    }
    if (Is("added", {kAnyHalf, kAnyHalf})) Added(scene_.FindMuted(tones_, v[0], v[1]));
    if (Is("answer", {scene_.AnyIndex(), kAnyAnswer})) Answered(v[0], v[1]);
  }

  std::vector<Row> InOrderOf(Half Halves::* half, const std::string& label) const {
    std::vector<std::size_t> order(tones_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return scene_.halves[i].*half; });
    std::vector<Row> rows = {{.ruler = true}, {label}};
    for (const std::size_t i : order) {
      AddColumn(rows, {{PointName(i)}, NumberCell(scene_.halves[i].*half)});
    }
    return rows;
  }

  void Sorted(const std::string& store) {
    const std::string cost = counters_ == 0
                                 ? "That took " + Counted(scene_.work, "comparison") + "."
                                 : "That took no comparisons, but two passes over " +
                                       Counted(counters_, "counter") + ".";
    Frame& frame =
        scene_.Draw("Sort twice. " + cost + " A line will now sweep from left to right.", tones_);
    DrawSweepLine(frame, 0);
    frame.rows.clear();
    AddRows(frame, "The order in which they enter the " + store, InOrderOf(&Halves::odd, "odd"));
    AddRows(frame, "The order in which they ask", InOrderOf(&Halves::even, "even"));
  }

  std::vector<Row> TakeTouched() {
    std::vector<Row> rows = {{"cell", {}, true}, {"from", {}, true}, {"to", {}, true}, {"holds"}};
    for (const auto& [index, count] : std::exchange(touched_, {})) {
      AddColumn(rows, {NumberCell(index, Tone::kActive), NumberCell(index - (index & -index)),
                       NumberCell(index - 1), NumberCell(count, Tone::kActive)});
    }
    return rows;
  }

  void Added(std::size_t y) {
    const Halves halves = scene_.halves[y];
    Frame& frame = scene_.DrawArrival(
        y,
        absl::StrFormat("The line passes %s. Its height, %d, goes into the tree: %s up by 1.",
                        PointName(y), halves.even,
                        Counted(touched_.size(), "cell goes", "cells go")),
        tones_);
    DrawSweepLine(frame, halves.odd);
    AddRows(frame, absl::StrCat("The tree cells whose range includes ", halves.even),
            TakeTouched());
  }

  void Answered(std::size_t x, std::int64_t answer) {
    Require(!touched_.empty());
    const Halves halves = scene_.halves.at(x);
    const std::int64_t added = std::ranges::count(tones_, Tone::kPlain);
    std::int64_t low = 0;
    for (const auto& [index, count] : touched_) low += count;
    Tones tones = tones_;
    std::ranges::replace(tones, Tone::kPlain, Tone::kCut);
    Frame& frame = scene_.DrawAnswer(
        x, answer,
        absl::StrFormat("%s asks, with the line at %d. The tree holds %s, with %d at or below %d: "
                        "that leaves %d. %s",
                        PointName(x), halves.even, Counted(added, "point"), low, halves.odd,
                        added - low, scene_.Correction(x, answer)),
        tones);
    DrawSweepLine(frame, halves.even);
    frame.plane.value().regions.push_back(
        {0, 0, static_cast<double>(halves.even), static_cast<double>(halves.odd), Tone::kMuted});
    AddRows(frame, absl::StrCat("The tree cells that make up 0 to ", halves.odd), TakeTouched());
  }

  Scene& scene_;
  Tones tones_ = scene_.All(Tone::kMuted);  // Plain once a point is in the tree.
  std::vector<std::pair<std::int64_t, std::int64_t>> touched_;  // A cell, and its count.
  std::int64_t counters_ = 0;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateFenwick(Scene& scene) {
  return std::make_unique<FenwickSteps>(scene);
}

}  // namespace digitlab::bosumflat
