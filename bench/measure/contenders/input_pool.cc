#include "bench/measure/contenders/input_pool.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "common/io/number_writer.h"

namespace digitlab {
namespace {

constexpr std::uint64_t kOutsidersSeed = 0x9E37'79B9'7F4A'7C15;

}  // namespace

Numbers SmallOutsider(const Problem& problem) {
  return Generate(problem.shapes.front(), problem.samples.front().input.size(), kOutsidersSeed);
}

InputPool::InputPool(const Problem& problem, const Shape& shape, std::size_t size,
                     std::uint64_t seed)
    : problem_(&problem), shape_(&shape), shape_name_(shape.name), seed_(seed) {
  // A vector's own bookkeeping takes as much cache as this many numbers.
  constexpr std::size_t kOverhead = 10;
  const std::size_t count = std::max<std::size_t>(kNumbersInPool / (size + kOverhead), 1);
  inputs_.reserve(count);
  for (std::size_t at = 0; at < count; ++at) inputs_.push_back(Generate(shape, size, seed + at));
}

InputPool::InputPool(const Problem& problem, Numbers input, std::string name)
    : problem_(&problem), shape_name_(std::move(name)) {
  inputs_.push_back(std::move(input));
}

const Numbers& InputPool::Answer(std::size_t input) {
  while (answers_.size() <= input) {
    answers_.push_back(problem_->batch->reference(inputs_[answers_.size()]));
  }
  return answers_[input];
}

const std::vector<PaddedText>& InputPool::Texts() {
  while (texts_.size() < inputs_.size()) texts_.emplace_back(InputText(inputs_[texts_.size()]));
  return texts_;
}

Numbers InputPool::Outsider() const {
  if (shape_ == nullptr) return SmallOutsider(*problem_);
  Numbers alike = Generate(*shape_, Size(), kOutsidersSeed);
  return std::ranges::count(inputs_, alike) == 0 ? alike : SmallOutsider(*problem_);
}

std::string InputPool::Origin(std::size_t input) const {
  if (!seed_) return shape_name_;
  return absl::StrFormat("`digitlab gen %s --size %d --shape %s --seed %d`", problem_->name, Size(),
                         shape_name_, *seed_ + input);
}

}  // namespace digitlab
