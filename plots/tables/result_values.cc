#include <algorithm>
#include <array>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "common/text/names.h"
#include "plots/analysis.h"
#include "plots/phrases.h"
#include "plots/tables/result_lookup.h"
#include "plots/tables/result_text.h"

namespace digitlab {
namespace {

using ValueText = absl::StatusOr<std::string>;

// PROBLEM/WORD/WORD...@SIZE:SHAPE, taken apart.
struct ValueName {
  const ProblemResults& problem;
  std::vector<std::string> words;
  std::size_t size = 0;
  std::string shape;
};

absl::Status NoSuchValue(const std::string& word) {
  return BadInput("there is no value '" + Printable(word) +
                  "'; docs/contributing/fill-names.md lists them");
}

absl::StatusOr<const Measurement*> NamedTime(const ValueName& name, const std::string& approach,
                                             Scope scope) {
  RETURN_IF_ERROR(FindNamed(name.problem.ladder, approach, "approach").status());
  const Measurement* row = FindTime(name.problem, approach, name.size, scope, name.shape);
  if (row == nullptr) return NotMeasured();
  return row;
}

// A/time, A/memory and the like.
ValueText ApproachValue(const ValueName& name, const std::string& what, Scope scope) {
  constexpr std::array kKinds = {"time",   "per-number", "spread", "speedup",
                                 "memory", "exponent",   "threads"};
  if (std::ranges::count(kKinds, what) == 0) return NoSuchValue(what);
  ASSIGN_OR_RETURN(const Measurement* row, NamedTime(name, name.words[0], scope));
  const double seconds = row->timing.median;
  if (what == "time") return FormatSeconds(seconds);
  if (what == "per-number") return FormatSeconds(seconds / static_cast<double>(row->size));
  if (what == "threads") return Counted(row->threads, "thread");
  if (what == "spread") return SpreadPhrase(row->timing);
  if (what == "memory") return FormatBytes(static_cast<double>(row->peak_bytes));
  if (what == "speedup") {
    ASSIGN_OR_RETURN(const Measurement* base, NamedTime(name, name.problem.batch->baseline, scope));
    return FormatRatio(base->timing.median / seconds);
  }
  const auto exponent = FittedExponent(TimeSweep(name.problem, row->name, scope));
  return exponent ? ValueText(ExponentPhrase(*exponent)) : NotMeasured();
}

// A/over/B and the like.
ValueText RivalryValue(const ValueName& name, const std::string& what, Scope scope) {
  if (what != "over" && what != "versus" && what != "overtakes") return NoSuchValue(what);
  ASSIGN_OR_RETURN(const Measurement* own, NamedTime(name, name.words[0], scope));
  ASSIGN_OR_RETURN(const Measurement* rival, NamedTime(name, name.words[2], scope));
  if (what == "over") return FormatRatio(rival->timing.median / own->timing.median);
  if (what == "versus") {
    if (Tied(own->timing, rival->timing)) return "level with";
    return VersusPhrase(own->timing, rival->timing) + " than";
  }
  const auto size = Overtakes(name.problem, own->name, rival->name);
  return size ? WithCommas(*size) : "a size beyond those measured";
}

ValueText IoValue(const ValueName& name) {
  ASSIGN_OR_RETURN(const auto* row,
                   FindNamed(name.problem.batch->io, name.words[1], "kind of I/O"));
  if (name.words[2] == "parse") return FormatSeconds(row->parse.median);
  if (name.words[2] == "print") return FormatSeconds(row->print.median);
  return NoSuchValue(name.words[2]);
}

ValueText ProcessValue(const ValueName& name) {
  const std::string& what = name.words[1];
  constexpr std::array kKinds = {"time", "baseline-time", "speedup", "growth", "bytes-per-number"};
  if (std::ranges::count(kKinds, what) == 0) return NoSuchValue(what);
  if (name.problem.batch->processes.empty()) return NotMeasured();
  const ProcessMeasurement& row = name.problem.batch->processes.front();
  if (what == "time") return FormatSeconds(row.solve.median);
  if (what == "baseline-time") return FormatSeconds(row.baseline.median);
  if (what == "speedup") return FormatRatio(row.baseline.median / row.solve.median);
  if (what == "growth") return FormatRatio(row.solve.median / row.solve_tenth.median);
  return absl::StrFormat("%.1f",
                         static_cast<double>(row.peak_bytes) / static_cast<double>(row.size));
}

ValueText BatchValue(const ValueName& name) {
  const std::vector<std::string>& words = name.words;
  if (words.size() == 1 && words[0] == "fastest") {
    const TimeRows ranked = RankTimes(name.problem, name.size);
    return ranked.empty() ? ValueText(NotMeasured()) : ranked.front()->name;
  }
  if (words.size() != 2 && words.size() != 3) return NoSuchValue(words.back());
  if (words.size() == 3 && words[0] == "io") return IoValue(name);
  if (words.size() == 2 && words[0] == "process") return ProcessValue(name);
  const bool text = words[1].starts_with("text-");
  const std::string what = words[1].substr(text ? std::size("text-") - 1 : 0);
  const Scope scope = text ? Scope::kText : Scope::kSolve;
  return words.size() == 2 ? ApproachValue(name, what, scope) : RivalryValue(name, what, scope);
}

ValueText GameValue(const ValueName& name) {
  const auto count = [](std::optional<int> value) {
    return value ? ValueText(CountPhrase(value)) : NotMeasured();
  };
  const std::string& what = name.words.back();
  if (name.words.size() == 1 && what == "lower-bound") {
    return count(LowerBoundAt(name.problem, name.size));
  }
  constexpr std::array kKinds = {"mean",  "worst", "worst-random", "adversary",
                                 "bound", "games", "points"};
  if (name.words.size() != 2 || std::ranges::count(kKinds, what) == 0) return NoSuchValue(what);
  const std::string& strategy = name.words[0];
  RETURN_IF_ERROR(FindNamed(name.problem.ladder, strategy, "strategy").status());
  if (what == "points") {
    const auto& points = name.problem.interactive->points;
    return count(points.contains(strategy) ? std::optional(points.at(strategy)) : std::nullopt);
  }
  const GameMeasurement* row = FindGames(name.problem, strategy, name.size);
  if (row == nullptr) return NotMeasured();
  if (what == "mean") return MeanPhrase(*row);
  if (what == "worst") return count(WorstSeen(*row));
  if (what == "worst-random") return count(row->games.rbegin()->first);
  if (what == "games") return WithCommas(GamesPlayed(*row));
  return count(what == "bound" ? row->proved_bound : row->adversary);
}

ValueText MachineValue(const Results& results, const std::string& what) {
  const Machine& machine = results.machine;
  if (what == "cpu") return machine.cpu;
  if (what == "vectors") return machine.vectors;
  if (what == "compiler") return machine.compiler;
  if (what == "flags") return machine.flags;
  if (what == "effort") return EffortPhrase(results.effort);
  if (what == "line") return MachinePhrase(machine) + "; " + EffortPhrase(results.effort);
  return NoSuchValue(what);
}

}  // namespace

absl::StatusOr<std::string> ResultValue(const Results& results, const std::string& name) {
  using Halves = std::pair<std::string, std::string>;
  const Halves path_and_shape = absl::StrSplit(name, absl::MaxSplits(':', 1));
  const Halves path_and_size = absl::StrSplit(path_and_shape.first, absl::MaxSplits('@', 1));
  const Halves owner_and_rest = absl::StrSplit(path_and_size.first, absl::MaxSplits('/', 1));
  if (owner_and_rest.second.empty()) return NoSuchValue(name);
  if (owner_and_rest.first == "machine") return MachineValue(results, owner_and_rest.second);

  ASSIGN_OR_RETURN(const ProblemResults* problem, MeasuredProblem(results, owner_and_rest.first));
  ValueName parsed{*problem, absl::StrSplit(owner_and_rest.second, '/'), problem->statement_size,
                   path_and_shape.second};
  if (!path_and_size.second.empty() && !absl::SimpleAtoi(path_and_size.second, &parsed.size)) {
    return NoSuchValue(name);
  }
  if (!parsed.shape.empty() &&
      (!problem->batch || std::ranges::count(problem->shapes, parsed.shape) == 0)) {
    return NoSuchValue(name);
  }
  return problem->batch ? BatchValue(parsed) : GameValue(parsed);
}

}  // namespace digitlab
