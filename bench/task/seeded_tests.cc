#include "bench/task/seeded_tests.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "absl/strings/str_cat.h"
#include "common/io/number_writer.h"
#include "common/io/secret_reader.h"

namespace digitlab {
namespace {

// Makes the seeded tests, each with a seed of its own.
class TestMaker {
 public:
  TestMaker(const Problem& problem, std::uint64_t seed, std::vector<Test>& tests)
      : problem_(problem), seed_(seed * 1000), tests_(tests) {}

  void AddSamples() { std::ranges::move(SampleTests(problem_), std::back_inserter(tests_)); }

  void AddEverySecret(std::size_t size) {
    for (const std::string& secret : EverySecret(static_cast<int>(size)))
      tests_.push_back(MakeTest(problem_, "exhaustive", *ParseSecret(problem_, secret)));
  }

  void AddEveryShape(std::size_t size) {
    for (const Shape& shape : problem_.shapes) Add(shape, size);
  }

  // The default shape, and the next `others` in turn.
  void AddSome(std::size_t size, int others) {
    const std::vector<Shape>& shapes = problem_.shapes;
    Add(shapes.front(), size);
    for (; others > 0 && shapes.size() > 1; --others) {
      Add(shapes[1 + turn_++ % (shapes.size() - 1)], size);
    }
  }

 private:
  void Add(const Shape& shape, std::size_t size) {
    tests_.push_back(GenerateTest(problem_, shape, size, ++seed_));
  }

  const Problem& problem_;
  std::uint64_t seed_;
  std::size_t turn_ = 0;
  std::vector<Test>& tests_;
};

void AddBatchTests(const Problem& problem, const std::vector<Subtask>& subtasks, TestMaker& maker) {
  maker.AddSamples();
  maker.AddSome(problem.min_size, 1);
  for (const auto [smallest, largest, points] : subtasks) {
    if (largest > problem.max_size) {
      maker.AddSome(largest, 2);
      continue;
    }
    // The ends are round numbers, which hide a slip with an odd size or a last, short block.
    const std::size_t odd = ((smallest + largest) / 2) | 1U;
    if (odd < largest) maker.AddSome(odd, 0);
    maker.AddEveryShape(largest);
  }
}

void AddGames(const Problem& problem, const std::vector<Subtask>& subtasks, TestMaker& maker) {
  const bool one_size = subtasks.front().min_size == subtasks.back().max_size;
  if (!one_size) maker.AddSamples();
  for (const auto [smallest, largest, points] : subtasks) {
    for (std::size_t size = smallest; size <= std::min(largest, kTinySecretSize); ++size)
      maker.AddEverySecret(size);
    for (const std::size_t size : std::set{smallest, (smallest + largest) / 2}) {
      if (size > kTinySecretSize && size < largest) maker.AddSome(size, 1);
    }
    if (largest > kTinySecretSize) maker.AddEveryShape(largest);
  }
  for (int more = 0; !one_size && more < 3; ++more) maker.AddSome(problem.max_size, 0);
}

}  // namespace

std::vector<Test> SampleTests(const Problem& problem) {
  std::vector<Test> tests;
  for (const Sample& sample : problem.samples) {
    Test& test = tests.emplace_back(
        MakeTest(problem, absl::StrCat("sample ", tests.size() + 1), sample.input));
    test.sample = true;
    if (problem.batch) test.answer = AnswerText(sample.answer);
  }
  return tests;
}

std::vector<Test> SeededTests(const Problem& problem, const std::vector<Subtask>& subtasks,
                              std::uint64_t seed) {
  std::vector<Test> tests;
  TestMaker maker(problem, seed, tests);
  (problem.batch ? AddBatchTests : AddGames)(problem, subtasks, maker);
  return tests;
}

}  // namespace digitlab
