// The problems that a class may be set: ours, and the lessons' variants.
#pragma once

#include <vector>

#include "approaches/problems.h"
#include "approaches/variants.h"

namespace digitlab::classroom {

inline std::vector<const Problem*> ServedProblems() {
  std::vector<const Problem*> problems;
  for (const Problem& problem : AllProblems()) problems.push_back(&problem);
  for (const Problem& variant : AllVariants()) problems.push_back(&variant);
  return problems;
}

}  // namespace digitlab::classroom
