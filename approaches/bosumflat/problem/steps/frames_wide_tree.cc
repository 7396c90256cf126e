// wide-tree: a sweep along the diagonal, and the three nodes that each number reads or updates.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

struct WideLevel {
  const char* name;
  int values_per_cell;
  int cells_per_node;
};
constexpr std::array<WideLevel, 3> kWideLevels = {
    {{"root", 1024, 10}, {"middle", 32, 32}, {"leaf", 1, 32}}};

class WideTreeNarrator : public Narrator {
 public:
  using Narrator::Narrator;

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "ordered") {
      Ordered(values);
    } else if (event.name == "wide-read" && values.size() == 1 + kWideLevels.size()) {
      reads_.push_back(values);
      scene().work += std::ssize(kWideLevels);
    } else if (event.name == "wide-add") {
      added_ = static_cast<int>(values.at(0));
    } else if (event.name == "swept") {
      Asked(values.at(0), values.at(1) != 0, values.at(2), values.at(3));
      Added(values[0], values[1] != 0);
    } else {
      return false;
    }
    return true;
  }

 private:
  static const char* Kind(bool rising) { return rising ? "rising" : "falling"; }

  // The points with a given smaller half lie on an L, whose corner is on the diagonal.
  void DrawCorner(Frame& frame, std::size_t x) const {
    const double smaller = std::min(scene().halves[x].odd, scene().halves[x].even);
    auto& lines = frame.plane.value().lines;
    lines.push_back({smaller, smaller, smaller, kHalfLimit, Tone::kActive});
    lines.push_back({smaller, smaller, kHalfLimit, smaller, Tone::kActive});
  }

  void Ordered(const std::vector<std::int64_t>& values) {
    std::vector<Row> rows = {{.ruler = true}, {"smaller"}, {"larger"}, {"kind"}};
    for (std::size_t at = 1; at < values.size(); ++at) {
      const Halves halves = scene().halves.at(values[at]);
      rows[0].cells.push_back({PointName(values[at])});
      rows[1].cells.push_back(NumberCell(std::min(halves.odd, halves.even)));
      rows[2].cells.push_back(NumberCell(std::max(halves.odd, halves.even)));
      rows[3].cells.push_back({halves.odd < halves.even ? "rise" : "fall"});
    }
    scene().work += values.at(0) + 3 * std::ssize(tones_);  // Each is counted twice, and dealt.
    Frame& frame = scene().Draw("One counting sort, by the smaller half; its running totals take " +
                                    Counted(values[0], "vector step") +
                                    ". Points above the diagonal are rising, and the rest falling.",
                                tones_);
    frame.rows = rows;
  }

  static std::vector<Row> ReadRows(const std::vector<std::int64_t>& read) {
    std::vector<Row> rows = {{.ruler = true}, {"counts", {}, true}, {"holds"}};
    for (std::size_t at = 0; at < kWideLevels.size(); ++at) {
      const WideLevel& level = kWideLevels[at];
      const std::int64_t node = std::int64_t{level.values_per_cell} * level.cells_per_node;
      const std::int64_t from = (read[0] / level.values_per_cell + 1) * level.values_per_cell;
      const std::int64_t to = std::min<std::int64_t>((read[0] / node + 1) * node, kHalfLimit) - 1;
      rows[0].cells.push_back({level.name});
      rows[1].cells.push_back({from > to ? "nothing" : absl::StrCat(from, "–", to)});
      rows[2].cells.push_back(NumberCell(read[at + 1], Tone::kActive));
    }
    return rows;
  }

  void Asked(std::size_t x, bool rising, std::int64_t earlier, std::int64_t later) {
    const auto reads = std::exchange(reads_, {});
    if (reads.empty()) throw std::out_of_range("no tree was read");
    const Halves halves = scene().halves.at(x);
    ++scene().work;  // The table of odd halves.
    Frame& frame = scene().DrawAnswer(
        x, earlier + later,
        absl::StrFormat("%s asks. Earlier rising points above %d: %d. %s Its answer is %d.",
                        PointName(x), halves.odd, earlier,
                        rising ? absl::StrFormat("Later points left of %d: %d.", halves.even, later)
                               : "It is falling, so no later point counts.",
                        earlier + later),
        tones_);
    DrawCorner(frame, x);
    AddRows(frame, absl::StrCat("The rising tree's three cells for \"above ", reads[0][0], "\""),
            ReadRows(reads[0]));
  }

  // The node that `added_` lies under, with each run of equal cells drawn as one.
  std::vector<Row> NodeRows(const WideLevel& level, const std::vector<int>& tree) const {
    const auto cell_of = [&level](int value) { return value / level.values_per_cell; };
    const int first = cell_of(added_) / level.cells_per_node * level.cells_per_node;
    const int end = first + level.cells_per_node;
    const auto holds = [&](int cell) {
      return std::ranges::count_if(
          tree, [&](int value) { return cell_of(value) > cell && cell_of(value) < end; });
    };
    std::vector<Row> rows = {{"cells", {}, true}, {level.name}};
    for (int from = first, to = first; from < end; from = ++to) {
      while (to + 1 < end && holds(to + 1) == holds(from)) ++to;
      rows[0].cells.push_back({from == to ? absl::StrCat(from) : absl::StrCat(from, "–", to)});
      rows[1].cells.push_back(
          NumberCell(holds(from), from < cell_of(added_) ? Tone::kActive : Tone::kPlain));
    }
    return rows;
  }

  void Added(std::size_t x, bool rising) {
    std::vector<int>& tree = rising ? rising_ : falling_;
    tree.push_back(added_);
    scene().work += std::ssize(kWideLevels);
    tones_[x] = Tone::kActive;
    Frame& frame = scene().Draw(
        absl::StrFormat("%s's larger half, %d, goes into the %s tree. In one node on each level, a "
                        "vector adds 1 to all the cells before its own.",
                        PointName(x), added_, Kind(rising)),
        tones_);
    tones_[x] = Tone::kPlain;
    DrawCorner(frame, x);
    frame.rows.clear();
    AddRows(frame, absl::StrCat("The ", Kind(rising), " tree; equal neighbours share a box"), {});
    for (const WideLevel& level : kWideLevels) {
      for (const Row& row : NodeRows(level, tree)) frame.rows.push_back(row);
    }
  }

  Tones tones_ = scene().All(Tone::kMuted);  // Plain once a point is swept.
  std::vector<std::vector<std::int64_t>> reads_;
  std::vector<int> rising_;
  std::vector<int> falling_;
  int added_ = 0;
};

}  // namespace

std::unique_ptr<Narrator> NarrateWideTree(Scene& scene) {
  return std::make_unique<WideTreeNarrator>(scene);
}

}  // namespace digitlab::bosumflat
