// A problem as text: all that the judge, a race of whole programs, a pack and the classroom's
// judging know of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/run/source/sources.h"
#include "bench/task/resource_limits.h"
#include "common/model/game.h"

namespace digitlab {

// The judge holds every test in memory.
inline constexpr std::size_t kMaxJudgedSize = 10'000'000;

struct Test {
  std::string name;
  std::size_t size = 0;  // 0 in a plan that has no sizes.
  std::string input;     // What the program reads. For a game, the secret.
  std::string answer;    // Empty for a game.
  bool sample = false;   // It earns nothing, but a program that fails it scores 0.

  // Where it came from, if from anywhere.
  std::string gen_flags;    // What makes `gen` print it.
  std::string path;         // The file that it was read from,
  std::string answer_path;  // and an answer file beside that, which it is not marked by.
};

// A batch test with a size has that size on its first line.
inline std::string_view AfterTheCount(const Test& test) {
  return std::string_view(test.input).substr(test.input.find('\n') + 1);
}

// The tests that every program of a class is given.
struct TestPlan {
  std::vector<Test> tests;        // The smallest first; without sizes, in the order of their names.
  std::vector<Subtask> subtasks;  // If none, the score is the share of tests passed.
  bool has_sizes = true;          // If not, the inputs are in a format that we do not know.
};

// The command line's choice of tests.
struct TestFlags {
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> seed;
  std::string input;  // A file, or "-".
  std::string secret;
  std::string folder;
  bool answers = false;   // Only the folder's tests, by its answer files.
  std::string reference;  // The teacher's program.
};

struct GameRules {
  int query_limit = 0;
  // Fails on a secret that the statement does not allow.
  std::function<absl::StatusOr<std::unique_ptr<Referee>>(const std::string& secret)> referee;
  // A referee that fixes no secret, and drags the game out. It may be missing.
  std::function<std::unique_ptr<Referee>(int size)> adversary;
};

struct Task {
  std::string name;
  std::string statement;  // In Markdown, with the samples and the scoring.
  std::vector<Test> samples;
  std::string size_name;     // "n", "N" or "K".
  std::size_t max_size = 0;  // The statement's.
  // What its .in and .out files may be called: the original name first.
  std::vector<std::string> file_stems;
  Limits limits;
  TestPlan plan;
  TestFlags flags;  // What makes these tests again.

  std::optional<GameRules> game;  // If none, the output must match the answer, word for word.
  // If there is one, every answer comes from this program: an Arena runs it.
  std::optional<NamedSources> reference;

  // A test of a named shape. Like `shrink`, it needs a plan with sizes.
  std::function<absl::StatusOr<Test>(const std::string& shape, std::size_t size,
                                     std::uint64_t seed)>
      generate;
  // Offers smaller and simpler tests, each made from the last one for which `fails` was true.
  std::function<void(const Test& failing, const std::function<bool(Test)>& fails)> shrink;
};

}  // namespace digitlab
