// What a benchmark run found, as plain data: bench/ fills it in, and plots/ draws it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/model/recipe.h"
#include "common/problem.h"

namespace digitlab {

// How long a run took over its measurements. A smoke run shows only that everything works.
enum class Effort : std::uint8_t {
  kSmoke,
  kQuick,
  kFull,
  kGoogleBenchmark,  // As its flags said. Never in a results file.
};

// No host name, user name or path: these files are committed and passed round.
struct Machine {
  std::string cpu;
  int cores = 0;
  std::string vectors;  // The instruction set that the vector approaches ran on.
  std::string compiler;
  std::string flags;
  bool optimised = true;
  std::string commit;  // Of digitlab, if it was built in a checkout.
};

// Seconds for one solve. `low` to `high` holds the middle half of the repetitions.
struct Timing {
  double median = 0;
  double low = 0;
  double high = 0;
  int repetitions = 0;
};

// An approach, or a person's program. Its place in the list decides its colour and marker.
struct ListedApproach {
  std::string name;
  bool core = false;
  std::string language;  // In a problem folder's race.
  std::string source;    // A checksum, if it was built for this race.
  std::string cost;      // Such as "O(N log N)", if it is one of ours.
};

// What the clock covers. Times of different scopes are never ranked against each other.
enum class Scope : std::uint8_t {
  kSolve,    // Numbers in, numbers out.
  kText,     // Text in, text out, in memory: reader + approach + writer.
  kProcess,  // A whole program, from its start to its exit.
};

// What one solve does, in Valgrind's model of a CPU.
struct Counts {
  std::uint64_t instructions = 0;
  std::uint64_t branch_misses = 0;
  std::uint64_t cache_misses = 0;
  std::uint64_t allocations = 0;
};

struct Measurement {
  std::string name;
  Scope scope = Scope::kSolve;
  std::string shape;
  std::size_t size = 0;
  Timing timing;
  std::size_t peak_bytes = 0;  // Heap, beyond the input. For kSolve only.
  std::string failure;         // Why it is wrong, and so has no time.
  Recipe recipe;               // A results file keeps only its suffix.
  std::optional<Counts> counts;
  int threads = 1;  // With more than one, it is timed by the wall clock.
};

// One way to turn the text into numbers and back, at the statement's size.
struct IoMeasurement {
  std::string name;
  Timing parse;
  Timing print;
};

// The whole `solve` process against a scanf/printf program, on the same input file.
struct ProcessMeasurement {
  std::size_t size = 0;
  Timing solve;  // These two write their answer to a file.
  Timing baseline;
  Timing solve_discarding;  // These two write to /dev/null.
  Timing baseline_discarding;
  Timing solve_tenth;          // To a file, at a tenth of the size.
  std::size_t peak_bytes = 0;  // Resident, for `solve`.
  int threads = 1;             // Of `solve`.
};

// A fixed piece of work, timed between the rounds. It shows how the machine itself was doing.
struct Gauge {
  std::string name;
  Timing timing;
};

inline constexpr const char* kMemoryGauge = "sweep";

struct BatchResults {
  std::string baseline;
  std::optional<std::size_t> memory_limit_bytes;  // The original contest's.
  std::vector<Measurement> measurements;
  std::vector<IoMeasurement> io;  // Our own reader and writer come last.
  std::vector<SpeedTarget> targets;
  std::vector<ProcessMeasurement> processes;
  std::vector<Measurement> scaling;  // Each threaded approach, on several numbers of threads.
  // In a problem folder's race, by the name of a language: a program that only reads the input,
  std::vector<Measurement> reading;
  std::vector<Measurement> startup;  // and the same with nothing to read, whatever the size.
  std::vector<Gauge> gauges;
};

// All that Google Benchmark's output keeps of a strategy's games.
struct GameSummary {
  std::size_t games = 0;
  double mean = 0;
  int worst = 0;
};

// One strategy at one size. Every count includes the winning query.
struct GameMeasurement {
  std::string name;
  std::size_t size = 0;
  std::map<int, int> games;           // Queries taken -> how many of the seeded secrets took them.
  std::map<std::string, int> shapes;  // The other shapes of secret -> the worst game on each.
  std::optional<int> adversary;
  std::optional<int> proved_bound;
  std::vector<double> bits_left;  // The mean before the first query and after each; may be empty.
  std::string failure;            // Why it is wrong.
  std::optional<GameSummary> summary;  // In place of `games`. Never in a results file.
};

struct GameResults {
  int query_limit = 0;  // 0 for a problem folder, whose referee alone knows the rules.
  int max_points = 0;
  std::vector<int> lower_bounds;      // For size 1, 2, and so on.
  std::map<std::string, int> points;  // By strategy.
  std::vector<GameMeasurement> measurements;
};

struct BuiltBy {
  std::string compiler;
  std::string flags;
};

struct ProblemResults {
  std::string name;
  std::string size_name;
  std::size_t statement_size = 0;
  std::vector<std::string> shapes;     // The first is that of the sweep over sizes.
  std::vector<ListedApproach> ladder;  // Every approach and program, measured or not.
  // Exactly one of the two is set.
  std::optional<BatchResults> batch;
  std::optional<GameResults> interactive;
  std::optional<BuiltBy> built_by;  // If not as digitlab was. A results file has it in `machine`.
  // A problem folder's rows are whole programs, and one that has no row at a size has dropped out.
  bool folder = false;
  bool on_tests = false;    // Its one size is a number of tests, and a time is the total over them.
  bool in_harness = false;  // Our approaches were built and timed as a person's function is.
};

// Drops the measurements that `unwanted` picks, of whichever kind they are.
void EraseRows(ProblemResults& problem, const auto& unwanted) {
  if (problem.batch) std::erase_if(problem.batch->measurements, unwanted);
  if (problem.interactive) std::erase_if(problem.interactive->measurements, unwanted);
}

struct Results {
  Effort effort = Effort::kQuick;
  Machine machine;
  std::vector<ProblemResults> problems;
  bool comparison = false;  // From `compare`, which measures only what it was asked to.
  std::optional<std::size_t> predicted_size;
};

// A benchmark plays every size of game up to this one.
inline constexpr std::size_t kSmallGameSize = 7;

// Of the seeded secrets.
std::size_t GamesPlayed(const GameMeasurement& row);
double MeanQueries(const GameMeasurement& row);

// Of all the fixed secrets, seeded and shaped; not against the adversary.
int WorstSeen(const GameMeasurement& row);

// The sizes that every sweep includes, and that tables show.
bool IsPowerOfTen(std::size_t size);

}  // namespace digitlab
