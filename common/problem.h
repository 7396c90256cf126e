// What a problem's folder offers. Everything outside approaches/ works through this alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/io/input_rules.h"
#include "common/model/approach.h"
#include "common/model/frame.h"
#include "common/model/game.h"
#include "common/model/random.h"
#include "common/model/status.h"
#include "common/model/trace_event.h"

namespace digitlab {

// A named kind of input or secret. Every value that it makes is within the statement.
struct Shape {
  std::string name;
  std::string description;
  Numbers (*make)(std::size_t size, Random& random) = nullptr;
};

// The two commonest ways to make a shape from a function that draws one value.
template <Number (*kDraw)(Random&)>
Numbers DrawEach(std::size_t size, Random& random) {
  Numbers numbers(size);
  for (Number& number : numbers) number = kDraw(random);
  return numbers;
}

template <Number (*kDraw)(Random&)>
Numbers DrawOnce(std::size_t size, Random& random) {
  Numbers numbers(size, kDraw(random));
  return numbers;
}

struct Sample {
  Numbers input;
  Numbers answer;  // Empty for an interactive problem.
  std::string shows;
};

// A ratio that the project sets itself, which `bench --full` measures.
struct SpeedTarget {
  std::string approach;  // Empty for the whole `solve` process.
  std::string baseline;  // For the whole process, this approach's export: a scanf/printf program.
  std::size_t size = 0;
  double must = 0;
  double goal = 0;
};

struct BatchRules {
  InputRules statement;
  InputRules relaxed;  // What `solve` takes without --strict.
  // The right answer at any size, by a method that no approach shares.
  SolveFunction reference = nullptr;
  // For shrinking: valid values that are simpler than this one, the simplest first.
  Numbers (*simpler_values)(Number value) = nullptr;
  std::vector<Frame> (*frames)(const Numbers& input, const std::vector<TraceEvent>&) = nullptr;
  std::string baseline;  // The approach that speed-ups are measured against.
  std::vector<SpeedTarget> targets;
  // If not 0, each run of so many numbers is answered as if it were an input of its own.
  std::size_t period = 0;
};

struct Subtask {
  std::size_t min_size = 0;
  std::size_t max_size = 0;
  int points = 0;
};

struct PlayOptions {
  std::optional<std::size_t> size;
  std::optional<std::uint64_t> seed;
  std::string secret;
  const Approach* guesser = nullptr;  // If set, the person holds the secret.
};

struct InteractiveRules {
  int query_limit = 0;
  // No strategy can promise fewer queries than this.
  int (*lower_bound)(int size) = nullptr;
  // Fails on a secret that the statement does not allow.
  absl::StatusOr<std::unique_ptr<Referee>> (*referee)(const std::string& secret) = nullptr;
  // A referee that fixes no secret, and drags the game out.
  std::unique_ptr<Referee> (*adversary)(int size) = nullptr;
  // A stronger one for a strategy in this process, against which it may rehearse first.
  std::unique_ptr<Referee> (*adversary_for)(const Approach& strategy, int size) = nullptr;
  // An upper bound on the uncertainty before the first query, and after each one.
  std::vector<double> (*bits_left)(const Game& game) = nullptr;
  // Speaks the protocol from the program's side.
  absl::Status (*solve)(const Approach* chosen, bool force, std::istream&, std::ostream&) = nullptr;
  // The game for a person at the terminal.
  absl::Status (*play)(const PlayOptions& options, std::istream&, std::ostream&) = nullptr;
  std::vector<Frame> (*frames)(const Game& game, const std::vector<TraceEvent>&) = nullptr;
};

struct Problem {
  std::string name;
  std::string original_name;  // Also accepted as its name, and the stem of its .in and .out files.
  std::string folder;         // From the top of the repository.
  std::string summary;
  std::size_t min_size = 1;  // The statement's limits on n, N or K.
  std::size_t max_size = 1;
  std::string size_name;  // "n", "N" or "K".
  struct {
    double seconds = 0;
    int memory_mb = 0;
    int stack_mb = 0;
  } original_limits;                 // Zero where they are not known.
  std::size_t max_drawn_size = 0;    // The largest input that `explain` draws.
  std::vector<Sample> samples;       // The original one first.
  std::vector<Shape> shapes;         // The default one first.
  std::vector<Approach> approaches;  // The ladder, from the obvious to the best.
  std::string default_export;
  std::vector<Subtask> subtasks;  // If none, SubtasksOf() makes one for each tenfold of size.
  // Exactly one of the two is set.
  std::optional<BatchRules> batch;
  std::optional<InteractiveRules> interactive;
};

// A mistyped name gets the list of valid ones. An empty shape name means the default shape.
absl::StatusOr<const Approach*> FindApproach(const Problem& problem, const std::string& name);
absl::StatusOr<const Shape*> FindShape(const Problem& problem, const std::string& name);

// The approach that `solve` takes for this size. With `numbers_only`, never a text-to-text one.
const Approach& BestApproach(const Problem& problem, std::size_t size, bool numbers_only = false);

// What the .in and .out files of a batch problem may be called: its original name first.
std::vector<std::string> FileStems(const Problem& problem);

// On this machine.
int ThreadsUsed(const Approach& approach);

// Refuses a size past the approach's max_size, and names a better approach.
absl::Status CheckSize(const Problem& problem, const Approach& approach, std::size_t size);

// A batch problem can outgrow its statement, as far as the caller allows. A game cannot.
std::size_t LargestSize(const Problem& problem, std::size_t allowed);

// Refuses a --size that no approach to the problem takes.
absl::Status CheckSizeFlag(const Problem& problem, std::size_t size);

Numbers Generate(const Shape& shape, std::size_t size, std::uint64_t seed);

}  // namespace digitlab
