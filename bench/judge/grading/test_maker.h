#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bench/judge/grading/test_plan.h"
#include "common/io/secret_reader.h"

namespace digitlab {

// Makes the seeded tests, each with a seed of its own.
class TestMaker {
 public:
  TestMaker(const Problem& problem, std::uint64_t seed, std::vector<Test>& tests)
      : problem_(problem), seed_(seed * 1000), tests_(tests) {}

  void AddSamples() {
    int number = 0;
    for (const Sample& sample : problem_.samples) {
      tests_.push_back(MakeTest(problem_, absl::StrCat("sample ", ++number), sample.input));
      tests_.back().sample = true;
    }
  }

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

}  // namespace digitlab
