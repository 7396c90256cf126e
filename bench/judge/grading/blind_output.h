// Notices a program that prints the same whatever it reads, and so passes some tests by luck.
#pragma once

#include <string>

#include "bench/judge/grading/trial.h"

namespace digitlab {

class BlindOutputWatch {
 public:
  // The test has been Loaded().
  void See(const Test& test, const Outcome& outcome);

  // Whether each output is the start of the longest, while the right answers are not.
  bool IgnoresItsInput() const;

 private:
  struct Openings {
    void Add(const std::string& opening);

    std::string longest;
    bool alike = true;
  };

  Openings outputs_;
  Openings answers_;
  std::size_t wrong_outputs_ = 0;
};

}  // namespace digitlab
