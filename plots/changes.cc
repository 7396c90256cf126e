#include "plots/changes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"
#include "plots/noise.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

constexpr double kStandardErrors = 2;  // On each side, of a mean of queries.
constexpr double kNotch = 1.58;        // The same for a median, as in a notched box plot.
constexpr double kDoubtOfOneTime = 1.15;

Amount AmountOf(const Measurement& row) {
  const Timing& timing = row.timing;
  const double doubt =
      timing.repetitions < 3
          ? kDoubtOfOneTime
          : 1 + kNotch * (timing.high - timing.low) / timing.median / std::sqrt(timing.repetitions);
  return {timing.median, timing.median / doubt, timing.median * doubt};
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

std::string ScopeFact(const ProblemResults& problem) {
  if (MainScope(problem) != Scope::kSolve) return "";
  return problem.in_harness ? "in the harness" : "inside digitlab";
}

// The facts in which two runs may differ. An empty one is not known.
std::vector<std::string> FactsOf(const Results& results, const ProblemResults& problem) {
  const Machine& machine = results.machine;
  const std::string commit = machine.commit.empty() ? "" : "commit " + machine.commit;
  const std::string input = problem.shapes.front() + " input";
  if (problem.interactive) return {commit, input};
  return {machine.cpu,      machine.vectors, Counted(machine.cores, "core"),
          machine.compiler, machine.flags,   machine.optimised ? "optimised" : "not optimised",
          commit,           input,           ScopeFact(problem)};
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
    if (before_.batch)
      BoundTheNoise(before_run_.results.machine, after_run_.results.machine, before_, alike,
                    changes_);
    MarkWhatDiffers(changes_.rows);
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

  // Whether nothing is known to differ but people's files.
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
    std::vector<std::string> edited;
    for (const ListedApproach& listed : changes_.problem.ladder) {
      if (WasEdited(before_, changes_.problem, listed.name)) edited.push_back(listed.name);
    }
    if (!edited.empty())
      absl::StrAppend(&changes_.after, alike ? ": " : ", ",
                      Printable(absl::StrJoin(edited, ", "), 100), " edited");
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

std::map<std::size_t, RatioRange> NarrowestNoise(const Changes& changes) {
  std::map<std::size_t, RatioRange> noise;
  for (const Change& row : changes.rows) {
    RatioRange& range = noise.try_emplace(row.size, row.noise).first->second;
    range = {std::max(range.least, row.noise.least), std::min(range.most, row.noise.most)};
  }
  return noise;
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
