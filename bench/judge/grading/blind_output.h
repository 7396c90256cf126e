// Notices a program that prints the same whatever it reads, and so passes some tests by luck.
#pragma once

#include <string>
#include <string_view>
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
  std::vector<std::string> wrong_outputs_;
  bool failed_otherwise_ = false;
};

// The first numbers of an output, each with one space after it.
std::string OutputOpening(std::string_view output);

}  // namespace digitlab
