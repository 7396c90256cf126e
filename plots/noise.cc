#include "plots/noise.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Beyond the gauges. Where code and data happen to lie in memory is worth that much.
constexpr double kMargin = 1.12;
// For threads, which use cores that no gauge was on, and between two ways of timing.
constexpr double kWideMargin = 1.4;
constexpr double kNoticeableDrift = 1.2;
constexpr std::size_t kSizeBeyondCaches = 200'000;
constexpr std::ptrdiff_t kFewSizes = 4;

double MedianRatio(std::vector<double> ratios) {
  std::ranges::sort(ratios);
  return std::sqrt(ratios[(ratios.size() - 1) / 2] * ratios[ratios.size() / 2]);
}

// What most of the approaches that nobody edited did, if there are enough for one change not to
// move it.
std::optional<double> CommonShift(const ProblemResults& before, const Changes& changes) {
  std::vector<double> shifts;
  for (const std::vector<Change>& rows : ByApproach(changes)) {
    if (WasEdited(before, changes.problem, rows.front().name)) continue;
    std::vector<double> ratios;
    std::ranges::transform(rows, std::back_inserter(ratios), &Change::Ratio);
    shifts.push_back(MedianRatio(ratios));
  }
  return shifts.size() >= 3 ? std::optional(MedianRatio(shifts)) : std::nullopt;
}

// Of the gauges that work in a core's own caches, or of the one that does not.
std::vector<double> GaugeRatios(const ProblemResults& before, const ProblemResults& after,
                                bool of_memory) {
  std::vector<double> ratios;
  for (const Gauge& one : before.batch->gauges) {
    for (const Gauge& other : after.batch->gauges) {
      if (one.name == other.name && (one.name == kMemoryGauge) == of_memory)
        ratios.push_back(other.timing.median / one.timing.median);
    }
  }
  return ratios;
}

void NoteDrift(const std::vector<double>& drifts, std::vector<std::string>& notes) {
  const auto [least, most] = std::ranges::minmax(drifts);
  if (std::max(most, 1 / least) <= kNoticeableDrift) return;
  notes.push_back(absl::StrFormat(
      "The machine itself seems up to %s slower in %s, which can hide a change. Run both again, "
      "or race both versions in one compare.",
      FormatRatio(std::max(most, 1 / least)), most > 1 / least ? "B" : "A"));
}

RatioRange NoiseOver(const std::vector<double>& drifts, double margin) {
  const auto [least, most] = std::ranges::minmax(drifts);
  return {std::min(least / margin, 1 / kTiedRatio), std::max(most * margin, kTiedRatio)};
}

// 1 if it is worse by more than the noise and this factor, -1 if it is better, and otherwise 0.
int WayOf(const Change& row, double factor = 1) {
  if (row.Ratio() > row.noise.most * factor && row.after.low > row.before.high) return 1;
  return row.Ratio() < row.noise.least / factor && row.after.high < row.before.low ? -1 : 0;
}

}  // namespace

// A busy machine slows some code twice as much as other code, so its drift cannot be divided out.
// It can only be bounded: by the gauges, and by what most of the approaches did.
void BoundTheNoise(const Machine& before_machine, const Machine& after_machine,
                   const ProblemResults& before, bool alike, Changes& changes) {
  std::vector<double> drifts = {1};
  std::vector<double> far_drifts;
  // Between two machines, the gauges differ by the very thing that is asked about.
  if (before_machine.cpu == after_machine.cpu &&
      before_machine.optimised == after_machine.optimised) {
    drifts = GaugeRatios(before, changes.problem, false);
    far_drifts = GaugeRatios(before, changes.problem, true);
    if (drifts.empty()) {
      changes.notes.emplace_back("A run has no gauges, so a busy machine may pass for a change.");
      drifts = {1};
      alike = before_machine.compiler == after_machine.compiler &&
              before_machine.flags == after_machine.flags;
    }
    if (const auto shift = CommonShift(before, changes); shift && alike) drifts.push_back(*shift);
    NoteDrift(drifts, changes.notes);
  }
  const bool mixed = before.in_harness != changes.problem.in_harness;
  if (mixed) {
    changes.notes.emplace_back(
        "One run was timed in the harness and one inside digitlab, which alone can move a time by "
        "a quarter. Give --compiler to both.");
  }
  std::ranges::copy(drifts, std::back_inserter(far_drifts));
  for (Change& row : changes.rows) {
    const bool threaded =
        std::max(ThreadsOf(before, row.name), ThreadsOf(changes.problem, row.name)) > 1;
    row.noise = NoiseOver(row.size >= kSizeBeyondCaches ? far_drifts : drifts,
                          threaded || mixed ? kWideMargin : kMargin);
  }
}

void MarkWhatDiffers(std::vector<Change>& rows) {
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end =
        std::find_if(first, rows.end(), [&](const Change& row) { return row.name != first->name; });
    for (auto row = first; row != end; ++row) {
      // Of many sizes, one is likely to stray by chance.
      const int way = WayOf(*row);
      const bool seconded =
          (row != first && WayOf(row[-1]) == way) || (row + 1 != end && WayOf(row[1]) == way);
      row->differs =
          way != 0 && (end - first <= kFewSizes || seconded || WayOf(*row, kMargin) == way);
    }
    first = end;
  }
}

}  // namespace digitlab
