// The inputs of one race. A CPU learns the branches of one small input that is repeated, so a race
// goes round many.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/task/task.h"
#include "common/io/text_solver.h"
#include "common/problem.h"

namespace digitlab {

// Too many for a branch predictor to learn, and at 256 kB few enough to stay in the L2 cache.
inline constexpr std::size_t kNumbersInPool = 65'536;

// An input of a sample's size, which no pool holds.
Numbers SmallOutsider(const Problem& problem);

class InputPool {
 public:
  // Input i is what `gen` prints for the seed `seed + i`.
  InputPool(const Problem& problem, const Shape& shape, std::size_t size, std::uint64_t seed);
  // One input of the user's own.
  InputPool(const Problem& problem, Numbers input, std::string name);

  // One test, for whole programs. Such a pool has no numbers.
  explicit InputPool(Test test) : shape_name_(test.name), size_(test.size) {
    tests_.push_back(std::move(test));
  }
  // The same, with several tests that count as one input.
  InputPool(std::string name, std::size_t size, std::vector<Test> tests)
      : shape_name_(std::move(name)), size_(size), tests_(std::move(tests)) {}

  const std::vector<Numbers>& Inputs() const { return inputs_; }
  const std::vector<Test>& Tests() const { return tests_; }
  const Test& OnlyTest() const { return tests_.at(0); }
  std::size_t Count() const { return inputs_.empty() ? 1 : inputs_.size(); }
  std::size_t Size() const { return inputs_.empty() ? size_ : inputs_.front().size(); }
  const std::string& ShapeName() const { return shape_name_; }

  // The right answer, worked out when it is first wanted.
  const Numbers& Answer(std::size_t input);

  // Each input as a clean file holds it, made when first wanted.
  const std::vector<PaddedText>& Texts();

  // An input that the pool does not hold: of its size and shape, if there is such a one.
  Numbers Outsider() const;

  // How a person gets this input again.
  std::string Origin(std::size_t input) const;

 private:
  const Problem* problem_ = nullptr;
  const Shape* shape_ = nullptr;
  std::string shape_name_;
  std::optional<std::uint64_t> seed_;
  std::vector<Numbers> inputs_;
  std::deque<Numbers> answers_;
  std::vector<PaddedText> texts_;
  std::size_t size_ = 0;
  std::vector<Test> tests_;
};

}  // namespace digitlab
