// A problem as text: all that the judge, a race of whole programs, a pack and the classroom's
// judging know of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/run/source/sources.h"
#include "bench/task/answer_check.h"
#include "bench/task/resource_limits.h"
#include "common/model/game.h"

namespace digitlab {

class ToolProgram;

// The judge holds every test of a built-in problem in memory.
inline constexpr std::size_t kMaxJudgedSize = 10'000'000;
inline constexpr std::size_t kMaxTestFileBytes = std::size_t{256} << 20U;

struct Test {
  std::string name;
  std::size_t size = 0;  // 0 if it is not known.
  std::string input;     // What the program reads. For a game, the secret.
  std::string answer;    // Empty for a game.
  bool sample = false;   // It earns nothing, but a program that fails it scores 0.

  // Where it came from, if from anywhere.
  std::string gen_flags;    // What makes `gen` print it.
  std::string path;         // The file that it was read from,
  std::string answer_path;  // and an answer file beside that, which it is not marked by.

  // A problem folder's test waits on the disk until it is Loaded(), so that memory does not grow
  // with the number of tests.
  std::string waiting_input;
  std::string waiting_answer;
  bool secret = false;  // It is in data/secret.
  Matching matching;
  std::vector<std::string> validator_arguments;
};

// How its author finds it: "secret/1", or "`gen --size 10 --shape random --seed 1`".
inline std::string Whence(const Test& test) {
  return test.gen_flags.empty() ? test.name : "`gen " + test.gen_flags + "`";
}

// With its input and its answer, wherever they were.
absl::StatusOr<Test> Loaded(Test test);

// As a program on Linux expects it, wherever it was saved.
absl::StatusOr<std::string> ReadTestFile(const std::filesystem::path& path);

// For a task with `counted_input`.
inline std::string_view AfterTheCount(const Test& test) {
  return std::string_view(test.input).substr(test.input.find('\n') + 1);
}

// The tests that every program of a class is given.
struct TestPlan {
  std::vector<Test> tests;        // The smallest first; without sizes, in the order of their names.
  std::vector<Subtask> subtasks;  // If none, the score is the share of tests passed.
  bool has_sizes = true;          // If not, no test has one.
  // Among tests with sizes, one that has none and is no sample is scored as if it had this one.
  std::size_t assumed_size = 0;
  // Nobody reads a score or feedback, so time-outs end the run, and no failure is looked into.
  bool only_for_verdicts = false;

  std::size_t SizeToScore(const Test& test) const {
    return test.size > 0 || test.sample ? test.size : assumed_size;
  }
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

// A problem folder's game has none of these: its validator is the referee, and knows the rules.
struct GameRules {
  int query_limit = 0;
  // Fails on a secret that the statement does not allow.
  std::function<absl::StatusOr<std::unique_ptr<Referee>>(const std::string& secret)> referee;
  // A referee that fixes no secret, and drags the game out. It may be missing.
  std::function<std::unique_ptr<Referee>(int size)> adversary;
};

struct Task {
  std::string name;
  std::string folder;     // As it was typed, if the task is a problem folder's.
  std::string statement;  // In Markdown, with the samples and the scoring.
  std::vector<Test> samples;
  std::string size_name;     // "n", "N" or "K".
  std::size_t max_size = 0;  // The statement's.
  // What its .in and .out files may be called: the original name first.
  std::vector<std::string> file_stems;
  Limits limits;
  Limits usual_limits;  // Those that it has without any flag.
  // Whether a batch input is its size on one line, and then so many numbers.
  bool counted_input = true;
  TestPlan plan;
  TestFlags flags;  // What makes these tests again.

  std::optional<GameRules> game;
  // A folder's checkers, which must all accept an output, or its one referee. With neither these
  // nor a game, the output must match the answer.
  std::vector<std::shared_ptr<const ToolProgram>> validators;
  std::vector<Language> languages;                       // If none, any will do.
  std::map<Language, std::vector<SourceText>> included;  // Files that join every program.
  // Whether feedback must say nothing of what a secret test holds, as when students can try again.
  bool keeps_secrets = false;
  // If there is one, every answer comes from this program: an Arena runs it.
  std::optional<NamedSources> reference;

  // A test of a named shape, with its answer unless a reference gives that. Like `shrink`, it needs
  // a plan with sizes. Any thread may call these two.
  std::function<absl::StatusOr<Test>(const std::string& shape, std::size_t size,
                                     std::uint64_t seed)>
      generate;
  // Offers smaller and simpler tests, each made from the last one for which `fails` was true.
  std::function<void(const Test& failing, const std::function<bool(Test)>& fails)> shrink;

  // What a command line calls it.
  const std::string& Address() const { return folder.empty() ? name : folder; }
};

}  // namespace digitlab
