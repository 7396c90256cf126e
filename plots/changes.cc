// docs/experiments.md states the rule, and how often it errs.
#include "plots/changes.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// What two runs may differ by on a machine that seems steady: where their code and data happen to
// lie in memory is worth that much.
constexpr double kSteadyNoise = 1.15;
constexpr double kNoticeableDrift = 1.2;
constexpr std::size_t kSizeBeyondCaches = 200'000;
constexpr double kStandardErrors = 2;  // On each side, of a mean of queries.

Amount AmountOf(const Measurement& row) {
  const Timing& timing = row.timing;
  const double doubt = timing.repetitions < 3 ? std::sqrt(kSteadyNoise) : 1;
  return {timing.median, timing.low / doubt, timing.high * doubt};
}

Amount AmountOf(const GameMeasurement& row) {
  const double mean = MeanQueries(row);
  double squares = 0;
  for (const auto& [queries, count] : row.games) squares += count * std::pow(queries - mean, 2);
  // A summary does not say how the games varied.
  const double error =
      row.summary ? mean / 100 : std::sqrt(squares) / static_cast<double>(GamesPlayed(row));
  return {mean, mean - kStandardErrors * error, mean + kStandardErrors * error};
}

// One approach's right rows, by size.
std::map<std::size_t, Amount> AmountsOf(const ProblemResults& problem, const std::string& name,
                                        Scope scope) {
  std::map<std::size_t, Amount> amounts;
  if (problem.batch) {
    for (const auto* row : TimeSweep(problem, name, scope)) amounts[row->size] = AmountOf(*row);
  } else {
    for (const auto* row : GameSweep(problem, name)) amounts[row->size] = AmountOf(*row);
  }
  std::erase_if(amounts, [](const auto& each) { return each.second.middle <= 0; });
  return amounts;
}

bool IsWrongIn(const ProblemResults& problem, const std::string& name) {
  const auto any = [&](const auto& rows) {
    return std::ranges::any_of(rows,
                               [&](auto& row) { return row.name == name && !row.failure.empty(); });
  };
  return problem.batch ? any(problem.batch->measurements) : any(problem.interactive->measurements);
}

// The facts in which two runs may differ. An empty one is not known.
std::vector<std::string> FactsOf(const Results& results, const ProblemResults& problem) {
  const Machine& machine = results.machine;
  const std::string commit = machine.commit.empty() ? "" : "commit " + machine.commit;
  const std::string input = problem.shapes.front() + " input";
  if (problem.interactive) return {commit, input};
  return {machine.cpu,
          machine.vectors,
          Counted(machine.cores, "core"),
          machine.compiler,
          machine.flags,
          machine.optimised ? "optimised" : "not optimised",
          commit,
          input};
}

// The medians must be out of the noise, and the spreads apart by more than the machine's drift.
bool IsBeyondTheNoise(const Change& row) {
  const auto [least, most] = row.noise;
  return (row.Ratio() > most &&
          row.after.low > row.before.high * std::max(most / kSteadyNoise, 1.0)) ||
         (row.Ratio() < least &&
          row.after.high < row.before.low * std::min(least * kSteadyNoise, 1.0));
}

RatioRange NoiseOver(const std::vector<double>& drifts) {
  const auto [least, most] = std::ranges::minmax(drifts);
  return {std::min(least / kSteadyNoise, 1 / kTiedRatio),
          std::max(most * kSteadyNoise, kTiedRatio)};
}

class Comparer {
 public:
  Comparer(const NamedRun& before_run, ProblemResults before, const NamedRun& after_run,
           ProblemResults after)
      : before_run_(before_run),
        after_run_(after_run),
        before_(std::move(before)),
        changes_{std::move(after)} {}

  Changes Run() && {
    MatchInputs();
    changes_.scope = MainScope(before_);
    const bool alike = Label();
    MatchRows();
    if (before_.batch) BoundTheNoise(alike);
    for (Change& row : changes_.rows) row.differs = IsBeyondTheNoise(row);
    for (const NamedRun* run : {&before_run_, &after_run_}) {
      if (run->results.effort == Effort::kSmoke && before_.batch)
        changes_.notes.push_back(Printable(run->name) + " is " + EffortPhrase(Effort::kSmoke) +
                                 ".");
    }
    return std::move(changes_);
  }

 private:
  // A benchmark holds every shape, so it can meet a comparison on that one's own.
  void MatchInputs() {
    if (!before_.batch) return;
    for (const auto& [one, other] :
         {std::pair(&before_, &changes_.problem), std::pair(&changes_.problem, &before_)}) {
      const auto same = std::ranges::find(one->shapes, other->shapes.front());
      if (same != one->shapes.end()) std::iter_swap(one->shapes.begin(), same);
    }
  }

  // Whether nothing is known to differ.
  bool Label() {
    const std::vector<std::string> before = FactsOf(before_run_.results, before_);
    const std::vector<std::string> after = FactsOf(after_run_.results, changes_.problem);
    changes_.before = Printable(before_run_.name);
    changes_.after = Printable(after_run_.name);
    bool alike = true;
    for (std::size_t at = 0; at < before.size(); ++at) {
      if (before[at] == after[at] && !before[at].empty() && before[at] != "optimised")
        absl::StrAppend(&changes_.both, changes_.both.empty() ? "" : ", ", Printable(before[at]));
      if (before[at] == after[at] || before[at].empty() || after[at].empty()) continue;
      const char* gap = std::exchange(alike, false) ? ": " : ", ";
      changes_.before += gap + Printable(before[at]);
      changes_.after += gap + Printable(after[at]);
    }
    return alike;
  }

  void MatchRows() {
    std::vector<ListedApproach>& ladder = changes_.problem.ladder;
    for (const ListedApproach& listed : before_.ladder) {
      if (std::ranges::count(ladder, listed.name, &ListedApproach::name) == 0)
        ladder.push_back(listed);
    }
    std::map<std::string, std::vector<std::string>> unmatched;
    for (const ListedApproach& listed : ladder) {
      const std::string why = MatchRowsOf(listed.name);
      if (!why.empty()) unmatched[why].push_back(Printable(listed.name));
    }
    for (const auto& [why, names] : unmatched)
      changes_.notes.push_back(why + ": " + absl::StrJoin(names, ", ") + ".");
  }

  // Returns why some or all of them have no ratio.
  std::string MatchRowsOf(const std::string& name) {
    // An approach that works on the text is timed only so.
    const bool on_text = AmountsOf(before_, name, changes_.scope).empty();
    const auto before = AmountsOf(before_, name, on_text ? Scope::kText : changes_.scope);
    auto after = AmountsOf(changes_.problem, name, changes_.scope);
    if (on_text && (!before.empty() || after.empty()))
      after = AmountsOf(changes_.problem, name, Scope::kText);
    const std::size_t so_far = changes_.rows.size();
    for (const auto& [size, amount] : before) {
      if (after.contains(size)) changes_.rows.push_back({name, size, amount, after.at(size)});
    }
    if (IsWrongIn(changes_.problem, name)) return "WRONG in B";
    if (IsWrongIn(before_, name)) return "WRONG in A";
    if (changes_.rows.size() > so_far || (before.empty() && after.empty())) return "";
    if (!before.empty() && !after.empty()) return "At no size in both runs";
    return after.empty() ? "Only in A" : "Only in B";
  }

  // The median approach's median ratio, if there are enough for one change not to move it.
  std::optional<double> CommonShift() const {
    std::vector<double> shifts;
    const auto median = [](std::vector<double> values) {
      std::ranges::sort(values);
      return std::sqrt(values[(values.size() - 1) / 2] * values[values.size() / 2]);
    };
    for (const std::vector<Change>& rows : ByApproach(changes_)) {
      std::vector<double> ratios;
      std::ranges::transform(rows, std::back_inserter(ratios), &Change::Ratio);
      shifts.push_back(median(ratios));
    }
    return shifts.size() >= 3 ? std::optional(median(shifts)) : std::nullopt;
  }

  // The gauges' ratios: of those that work in a core's own caches, or of the one that does not.
  std::vector<double> GaugeRatios(bool of_memory) const {
    std::vector<double> ratios;
    for (const Gauge& before : before_.batch->gauges) {
      for (const Gauge& after : changes_.problem.batch->gauges) {
        if (before.name == after.name && (before.name == kMemoryGauge) == of_memory)
          ratios.push_back(after.timing.median / before.timing.median);
      }
    }
    return ratios;
  }

  // A busy machine slows some code twice as much as other code, so its drift cannot be divided out.
  // It can only be bounded: by the gauges, and by what most of the approaches did.
  std::vector<double> Drifts(bool alike) {
    const Machine& one = before_run_.results.machine;
    const Machine& other = after_run_.results.machine;
    std::vector<double> drifts = GaugeRatios(false);
    if (drifts.empty()) {
      changes_.notes.emplace_back("A run has no gauges, so a busy machine may pass for a change.");
      drifts = {1};
      alike = one.compiler == other.compiler && one.flags == other.flags;
    }
    if (const auto shift = CommonShift(); shift && alike) drifts.push_back(*shift);
    const auto [least, most] = std::ranges::minmax(drifts);
    if (std::max(most, 1 / least) > kNoticeableDrift) {
      changes_.notes.push_back(
          absl::StrFormat("The machine itself seems up to %s slower in %s, which can hide a "
                          "change. Run both again, or race both versions in one compare.",
                          FormatRatio(std::max(most, 1 / least)), most > 1 / least ? "B" : "A"));
    }
    return drifts;
  }

  void BoundTheNoise(bool alike) {
    const Machine& one = before_run_.results.machine;
    const Machine& other = after_run_.results.machine;
    // Between two machines, the gauges differ by the very thing that is asked about.
    const bool one_machine = one.cpu == other.cpu && one.optimised == other.optimised;
    const std::vector<double> drifts = one_machine ? Drifts(alike) : std::vector{1.0};
    std::vector<double> far_drifts = drifts;
    if (one_machine) std::ranges::copy(GaugeRatios(true), std::back_inserter(far_drifts));
    for (Change& row : changes_.rows)
      row.noise = NoiseOver(row.size >= kSizeBeyondCaches ? far_drifts : drifts);
  }

  const NamedRun& before_run_;
  const NamedRun& after_run_;
  ProblemResults before_;
  Changes changes_;
};

}  // namespace

std::vector<Changes> ChangesBetween(const NamedRun& before, const NamedRun& after) {
  std::vector<Changes> all;
  for (const ProblemResults& earlier : before.results.problems) {
    for (const ProblemResults& later : after.results.problems) {
      if (earlier.name == later.name && SameKindOfRace(earlier, later))
        all.push_back(Comparer(before, earlier, after, later).Run());
    }
  }
  return all;
}

std::vector<std::vector<Change>> ByApproach(const Changes& changes) {
  std::vector<std::vector<Change>> groups;
  for (const Change& row : changes.rows) {
    if (groups.empty() || groups.back().front().name != row.name) groups.emplace_back();
    groups.back().push_back(row);
  }
  return groups;
}

}  // namespace digitlab
