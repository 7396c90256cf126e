#pragma once

#include <algorithm>
#include <cstddef>

#include "bench/export/assets/batch_types.h"

namespace our_part {

inline Number random_below(std::size_t limit, Number& state) {
  state = state * 1664525U + 1013904223U;
  return (state >> 8) % static_cast<Number>(limit);
}

// A large input that looks like a small model. Each number is one of the model's; with `splice`,
// its last few digits come from another. A model in rising order gives an input in rising order.
inline Numbers grow(const Numbers& model, bool splice, int size) {
  Number state = static_cast<Number>(size);
  Numbers input;
  for (int i = 0; i < size; ++i) {
    const Number head = model[random_below(model.size(), state)];
    const Number tail = model[random_below(model.size(), state)];
    Number power = 1;
    for (Number n = random_below(9, state); splice && n > 0 && power <= head / 10; --n) power *= 10;
    input.push_back(head - head % power + tail % power);
  }
  Numbers rising = model;
  std::sort(rising.begin(), rising.end());
  if (rising == model) std::sort(input.begin(), input.end());
  return input;
}

// One number that almost surely changes if anything in the answer does.
inline Number checksum(const Numbers& answer) {
  Number sum = static_cast<Number>(answer.size());
  // NOLINTNEXTLINE(modernize-loop-convert)
  for (std::size_t i = 0; i < answer.size(); ++i) {
    sum = (sum ^ answer[i]) * 2654435761U + 1;
    sum ^= sum >> 15;
  }
  return sum;
}

}  // namespace our_part
