// wide-tree: a sweep along the diagonal, and the three nodes that each number reads or updates.
#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

struct WideLevel {
  const char* name;
  int values_per_cell, cells_per_node;
};
constexpr std::array<WideLevel, 3> kWideLevels = {
    {{"root", 1024, 10}, {"middle", 32, 32}, {"leaf", 1, 32}}};

class WideTreeSteps : public Illustrator {
 public:
  explicit WideTreeSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    if (Is("ordered", {kAnyNumber, kAnyNumbers})) Ordered(v);
    if (Is("wide-read", {kAnyHalf, kAnyNumber, kAnyNumber, kAnyNumber})) {
      reads_.push_back(v);
      scene_.work += std::ssize(kWideLevels);
    }
    if (Is("wide-add", {kAnyHalf})) {
      added_ = static_cast<int>(v[0]);
      added_at_ = scene_.site;
    }
    if (Is("swept", {scene_.AnyIndex(), {0, 1}, kAnyNumber, kAnyNumber})) {
      Asked(v[0], v[1] != 0, v[2], v[3]);
      scene_.site = added_at_;
      Added(v[0], v[1] != 0);
    }
  }

  // The points with a given smaller half lie on an L, whose corner is on the diagonal.
  void DrawCorner(Frame& frame, std::size_t x) const {
    const double smaller = std::min(scene_.halves[x].odd, scene_.halves[x].even);
    auto& lines = frame.plane.value().lines;
    lines.push_back({smaller, smaller, smaller, kHalfLimit, Tone::kActive});
    lines.push_back({smaller, smaller, kHalfLimit, smaller, Tone::kActive});
  }

  void Ordered(Values values) {
    Require(values.size() == 1 + tones_.size());
    std::vector<Row> rows = {{.ruler = true}, {"smaller"}, {"larger"}, {"kind"}};
    for (std::size_t at = 1; at < values.size(); ++at) {
      const Halves halves = scene_.halves.at(values[at]);
      AddColumn(rows, {{PointName(values[at])},
                       NumberCell(std::min(halves.odd, halves.even)),
                       NumberCell(std::max(halves.odd, halves.even)),
                       {halves.odd < halves.even ? "rise" : "fall"}});
    }
    scene_.work += values.at(0) + 3 * std::ssize(tones_);  // Each is counted twice, and dealt.
    Frame& frame = scene_.Draw("One counting sort, by the smaller half; its running totals take " +
                                   Counted(values[0], "vector step") +
                                   ". Points above the diagonal are rising, and the rest falling.",
                               tones_);
    frame.rows = rows;
  }

  static std::vector<Row> ReadRows(Values read) {
    std::vector<Row> rows = {{.ruler = true}, {"counts", {}, true}, {"holds"}};
    for (std::size_t at = 0; at < kWideLevels.size(); ++at) {
      const WideLevel& level = kWideLevels[at];
      const std::int64_t node = std::int64_t{level.values_per_cell} * level.cells_per_node;
      const std::int64_t from = (read[0] / level.values_per_cell + 1) * level.values_per_cell;
      const std::int64_t to = std::min<std::int64_t>((read[0] / node + 1) * node, kHalfLimit) - 1;
      AddColumn(rows, {{level.name},
                       {from > to ? "nothing" : absl::StrCat(from, "–", to)},
                       NumberCell(read[at + 1], Tone::kActive)});
    }
    return rows;
  }

  void Asked(std::size_t x, bool rising, std::int64_t earlier, std::int64_t later) {
    const auto reads = std::exchange(reads_, {});
    Require(!reads.empty() && tones_[x] == Tone::kMuted);
    const Halves halves = scene_.halves.at(x);
    ++scene_.work;  // The table of odd halves.
    Frame& frame = scene_.DrawAnswer(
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
      AddColumn(rows,
                {{from == to ? absl::StrCat(from) : absl::StrCat(from, "–", to)},
                 NumberCell(holds(from), from < cell_of(added_) ? Tone::kActive : Tone::kPlain)});
    }
    return rows;
  }

  void Added(std::size_t x, bool rising) {
    std::vector<int>& tree = rising ? rising_ : falling_;
    const char* kind = rising ? "rising" : "falling";
    tree.push_back(added_);
    scene_.work += std::ssize(kWideLevels);
    Frame& frame = scene_.DrawArrival(
        x,
        absl::StrFormat("%s's larger half, %d, goes into the %s tree. In one node on each level, a "
                        "vector adds 1 to all the cells before its own.",
                        PointName(x), added_, kind),
        tones_);
    DrawCorner(frame, x);
    frame.rows.clear();
    AddRows(frame, absl::StrCat("The ", kind, " tree; equal neighbours share a box"), {});
    for (const WideLevel& level : kWideLevels) {
      for (const Row& row : NodeRows(level, tree)) frame.rows.push_back(row);
    }
  }

  Scene& scene_;
  TraceSite added_at_;
  Tones tones_ = scene_.All(Tone::kMuted);  // Plain once a point is swept.
  std::vector<std::vector<std::int64_t>> reads_;
  std::vector<int> rising_, falling_;
  int added_ = 0;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateWideTree(Scene& scene) {
  return std::make_unique<WideTreeSteps>(scene);
}

}  // namespace digitlab::bosumflat
