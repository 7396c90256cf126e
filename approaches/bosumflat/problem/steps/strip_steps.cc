// strips: the rows of one strip's table that its numbers touch, before and after the sum.
#include <algorithm>
#include <map>

#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "approaches/bosumflat/strip_item.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

bool Rises(Halves halves) { return halves.odd < halves.even; }
int Smaller(Halves halves) { return std::min(halves.odd, halves.even); }
int Larger(Halves halves) { return std::max(halves.odd, halves.even); }

class StripSteps : public Illustrator {
 public:
  explicit StripSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    constexpr ValueRange kAnyStrip = {0, kStrips - 1};
    if (Is("strips dealt", {kAnyNumber})) Dealt(v[0]);
    if (Is("strips totals", {})) {
      scene_.work += 2 * std::int64_t{kStripValues};
      scene_.Draw(
          "Take running totals of the odd halves and of the even halves, for the rising numbers to "
          "use.",
          added_);
    }
    if (Is("strip add", {kAnyStrip, kAnyNumber})) Added(Find(added_, v));
    if (Is("strip summed", {kAnyStrip, kAnyNumber})) {
      scene_.work += 2 * v[1];  // Each row is summed, and its total is handed on.
      AddTable(scene_.Draw(absl::StrFormat("Sum the table's %s from the top down, all lanes at "
                                           "once. Each row gets the sum of the other kind.",
                                           Counted(v[1], "row")),
                           added_),
               true);
    }
    if (Is("strips turn", {kAnyStrip, {0, kStrips}})) TookTurn(v[0], v[1]);
    if (Is("strip answer", {kAnyStrip, kAnyNumber, kAnyNumber, kAnyAnswer}))
      Answered(Find(answered_, v), v[2], v[3]);
  }

  // The first muted number in the strip v[0] with the cell v[1].
  std::size_t Find(const Tones& tones, Values v) const {
    const auto found = std::ranges::find_if(
        scene_.halves, [&](Halves each) { return StripOf(each) == v[0] && CellOf(each) == v[1]; });
    Require(found != scene_.halves.end());
    return scene_.FindMuted(tones, found->odd, found->even);
  }

  void Dealt(std::int64_t size) {
    scene_.work += kStrips + 4 * size;  // Each is counted three ways, and then dealt.
    std::vector<Row> rows = {{"number", {}, true}, {"kind"}, {"strip"}};
    for (std::size_t x = 0; x < scene_.halves.size(); ++x) {
      const Halves halves = scene_.halves[x];
      AddColumn(rows,
                {{PointName(x)}, {Rises(halves) ? "rises" : "falls"}, NumberCell(StripOf(halves))});
    }
    AddRows(
        scene_.Draw("Deal each number into one pile, out of 667: its smaller half divided by 15.",
                    added_),
        "The piles", rows);
  }

  // A run with no number in it costs the same, and gets no picture.
  void TookTurn(std::int64_t first, std::int64_t end) {
    const auto size = std::ranges::count_if(
        scene_.halves, [&](Halves each) { return StripOf(each) >= first && StripOf(each) < end; });
    scene_.work += size + std::int64_t{2} * (FirstRow(kStrips) - FirstRow(static_cast<int>(end)));
    if (size == 0) return;
    scene_.Draw(
        absl::StrFormat("A free thread takes the strips %d to %d, and counts their %s. In its turn "
                        "it copies the totals, and adds those on for the next thread.",
                        first, end - 1, Counted(size, "number")),
        added_);
  }

  // Whether Y is counted in this lane of its strip.
  static bool CountsIn(Halves y, int lane) {
    return Smaller(y) % kStripSteps + (Rises(y) ? 1 : 0) <= lane;
  }

  void AddTable(Frame& frame, bool summed, std::optional<Halves> lit = {}) const {
    if (strip_.empty()) return;
    std::vector<Row> rows = {{"lane", {}, true}};
    for (int lane = 0; lane < kRowLanes; ++lane) rows[0].cells.push_back(NumberCell(lane));
    std::map<Number, Halves, std::greater<>> touched;
    for (const Halves each : strip_) touched.emplace(CellOf(each) / kRowLanes, each);
    for (const auto& entry : touched) {
      const Number row = entry.first;
      const Halves x = entry.second;
      rows.push_back({absl::StrFormat("%s %d", Rises(x) ? "rising" : "falling", Larger(x))});
      for (int lane = 0; lane < kRowLanes; ++lane) {
        const auto count = std::ranges::count_if(strip_, [&](Halves y) {
          const Number own = CellOf(y) / kRowLanes;
          return CountsIn(y, lane) && (summed ? own > row && own % 2 != row % 2 : own == row);
        });
        const bool active =
            lit && (summed ? CellOf(*lit) == row * kRowLanes + lane
                           : CellOf(*lit) / kRowLanes == row && CountsIn(*lit, lane));
        rows.back().cells.push_back(NumberCell(count, active ? Tone::kActive : Tone::kPlain));
      }
    }
    const int first = StripOf(strip_.front()) * kStripSteps;
    AddRows(frame,
            absl::StrFormat("The rows in use, for smaller halves %d to %d", first,
                            first + kStripSteps - 1),
            rows);
  }

  void Added(std::size_t y) {
    const Halves halves = scene_.halves[y];
    if (!strip_.empty() && StripOf(strip_.front()) != StripOf(halves)) strip_.clear();
    strip_.push_back(halves);
    ++scene_.work;
    const std::string caption = absl::StrFormat(
        "%s %s, and its lane is %d. One vector add counts it in %s, in the row of %d.",
        PointName(y), Rises(halves) ? "rises" : "falls", Smaller(halves) % kStripSteps,
        Rises(halves) ? "every later lane" : "that lane and every later one", Larger(halves));
    AddTable(scene_.DrawArrival(y, caption, added_), false, halves);
  }

  void Answered(std::size_t x, std::int64_t in_strip, std::int64_t answer) {
    const Halves halves = scene_.halves[x];
    answered_[x] = Tone::kPlain;
    scene_.work += 3;
    const auto odd_below =
        std::ranges::count_if(scene_.halves, [&](Halves y) { return y.odd < halves.even; });
    const auto even_up_to =
        std::ranges::count_if(scene_.halves, [&](Halves y) { return y.even <= halves.odd; });
    const std::int64_t enclosing = Rises(halves) ? answer + 1 - odd_below + even_up_to : answer;
    std::string caption = absl::StrFormat(
        "%s is enclosed by %d of the other kind in this strip, and %d in earlier ones. ",
        PointName(x), in_strip, enclosing - in_strip);
    caption += Rises(halves) ? absl::StrFormat(
                                   "Add the %d odd halves below %d; take off the %d even halves up "
                                   "to %d, and itself: %d.",
                                   odd_below, halves.even, even_up_to, halves.odd, answer)
                             : absl::StrFormat("It falls, so its answer is %d.", answer);
    AddTable(scene_.DrawAnswer(x, answer, caption, scene_.All(Tone::kPlain)), true, halves);
  }

  Scene& scene_;
  Tones added_ = scene_.All(Tone::kMuted);
  Tones answered_ = added_;
  std::vector<Halves> strip_;  // Those added to the latest strip.
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateStrips(Scene& scene) {
  return std::make_unique<StripSteps>(scene);
}

}  // namespace digitlab::bosumflat
