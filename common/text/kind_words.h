// What things are called in a batch problem, and in an interactive one.
#pragma once

#include "common/problem.h"

namespace digitlab {

struct KindWords {
  const char* function;  // The one that an approach defines.
  const char* input;     // As a label.
  const char* items;     // What an input is made of,
  const char* between;   // and what parts them on one line.
  const char* one_step;  // The unit of an approach's work.
  const char* many_steps;
};

inline KindWords WordsFor(const Problem& problem) {
  return problem.batch ? KindWords{"solve", "Input", "numbers", " ", "operation", "operations"}
                       : KindWords{"play", "Secret", "digits", "", "query", "queries"};
}

}  // namespace digitlab
