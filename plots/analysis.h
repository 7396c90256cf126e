// Questions that the figures and the tables both put to a run's results.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "plots/charts/palette.h"

namespace digitlab {

struct NamedRun {
  std::string name;
  Results results;
};

using TimeRows = std::vector<const Measurement*>;
using GameRows = std::vector<const GameMeasurement*>;

// Where a shape is not named, these look at the problem's first.

// Null if it was not measured, or was wrong.
const Measurement* FindTime(const ProblemResults& problem, const std::string& name,
                            std::size_t size, Scope scope = Scope::kSolve,
                            const std::string& shape = "");
const GameMeasurement* FindGames(const ProblemResults& problem, const std::string& name,
                                 std::size_t size);

// One contender's right rows, by size.
TimeRows TimeSweep(const ProblemResults& problem, const std::string& name,
                   Scope scope = Scope::kSolve);
GameRows GameSweep(const ProblemResults& problem, const std::string& name);

// The best first, and the wrong ones last.
TimeRows RankTimes(const ProblemResults& problem, std::size_t size, Scope scope = Scope::kSolve);
GameRows RankGames(const ProblemResults& problem, std::size_t size);

// A ranking without the wrong ones.
template <typename Row>
std::vector<const Row*> RightRows(std::vector<const Row*> rows) {
  std::erase_if(rows, [](const Row* row) { return !row->failure.empty(); });
  return rows;
}

// Ascending.
std::vector<std::size_t> MeasuredSizes(const ProblemResults& problem, Scope scope = Scope::kSolve);

// What its rankings time: a race of programs has only whole ones.
Scope MainScope(const ProblemResults& problem);

// Whether both runs know its source, and it is not the same.
bool WasEdited(const ProblemResults& before, const ProblemResults& after, const std::string& name);

// Two files may give one name to different things.
bool SameKindOfRace(const ProblemResults& one, const ProblemResults& other);

// In a problem folder's batch race: what a program in the same language as `name` takes to start,
// and to start and read. Null if that was not measured.
const Measurement* StartUpOf(const ProblemResults& problem, const std::string& name);
const Measurement* ReadingOf(const ProblemResults& problem, const std::string& name,
                             std::size_t size);

// The programs of a problem folder's race that have no row at this size.
std::vector<std::string> DropOuts(const ProblemResults& problem, std::size_t size);

// Few enough for tables: the powers of ten, the largest size, and the first at which any was
// counted or wrong.
ProblemResults AtRoundSizes(ProblemResults problem);

// Without its recipe's suffix.
std::string BareName(const Measurement& row);

// How many an approach had when it was timed.
int ThreadsOf(const ProblemResults& problem, const std::string& name);

// The same problem with its core approaches alone measured.
ProblemResults CoreOnly(ProblemResults problem);

inline constexpr double kTiedRatio = 1.05;

// Whether the gap is within the noise: the spreads overlap, or the medians are within 5%.
bool Tied(const Timing& one, const Timing& other);

// See GrowthExponent.
std::optional<double> FittedExponent(const TimeRows& sweep);

// The smallest measured size from which `name` is always faster than `rival`.
std::optional<std::size_t> Overtakes(const ProblemResults& problem, const std::string& name,
                                     const std::string& rival);

// What a ranking's ratios are against: the baseline if it is there, or else the slowest.
const Measurement* Yardstick(const ProblemResults& problem, const TimeRows& ranked);

// The longest game seen, the adversary's included.
int WorstOfAll(const GameMeasurement& row);

std::optional<int> LowerBoundAt(const ProblemResults& problem, std::size_t size);

// The core approaches get the first styles, which are the easiest to tell apart.
Style StyleOf(const ProblemResults& problem, const std::string& name);

}  // namespace digitlab
