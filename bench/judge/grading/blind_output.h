// Notices a program that prints the same whatever it reads, and so passes some tests by luck.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/grading/trial.h"

namespace digitlab {

class BlindOutputWatch {
 public:
  void See(const Test& test, const Outcome& outcome);

  // Whether each output is the start of the longest, while the right answers are not.
  bool IgnoresItsInput() const;

 private:
  std::vector<const Test*> passed_;
  std::vector<const Test*> failed_;
  std::vector<std::string> wrong_outputs_;  // Empty where it failed in another way.
};

}  // namespace digitlab
