// histogram-sweep: when N is far above the 10,000 values of a half, many numbers share each step of
// the sweep. So drop the tree: keep a plain histogram, and sum it afresh once a step.
// Cost: O(N + V²) time, O(N + V) memory, where V is 10,000.

#include <cstddef>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

Numbers solve(const Numbers& numbers) {
  const std::size_t size = numbers.size();
  std::vector<Halves> halves(size);
  for (std::size_t i = 0; i < size; ++i) halves[i] = Split(numbers[i]);
  Numbers odd_start(kHalfLimit + 1);
  Numbers even_start(kHalfLimit + 1);
  for (const Halves h : halves) {
    ++odd_start[h.odd + 1];
    ++even_start[h.even + 1];
  }
  std::partial_sum(odd_start.begin(), odd_start.end(), odd_start.begin());
  std::partial_sum(even_start.begin(), even_start.end(), even_start.begin());
  std::vector<Half> points(size);
  Numbers questions(size);
  Numbers odd_next = odd_start;
  Numbers even_next = even_start;
  for (const Halves h : halves) points[odd_next[h.odd]++] = h.even;
  for (const Halves h : halves) questions[even_next[h.even]++] = h.odd;

  Numbers histogram(kHalfLimit);
  Numbers above(kHalfLimit);
  for (int step = 0; step < kHalfLimit; ++step) {
    if (even_start[step] < even_start[step + 1]) {
      Number sum = 0;
      for (int v = kHalfLimit - 1; v >= 0; --v) {
        above[v] = sum;
        sum += histogram[v];
      }
    }
    for (Number q = even_start[step]; q < even_start[step + 1]; ++q)
      questions[q] = above[questions[q]];
    for (Number p = odd_start[step]; p < odd_start[step + 1]; ++p) ++histogram[points[p]];
  }
  Numbers answers(size);
  for (std::size_t i = 0; i < size; ++i) {
    answers[i] = questions[even_start[halves[i].even]++] - CountsItself(halves[i]);
    TRACE("answer", i, answers[i]);
  }
  return answers;
}
