// Replies that come from outside, from a judge or a person, and so may be impossible.
#pragma once

#include <string>
#include <vector>

#include "approaches/guessing/problem/knowledge.h"

namespace digitlab::guessing {

class Transcript {
 public:
  explicit Transcript(int size) : knowledge_(size) {}

  // Adds a turn. Refuses, leaving everything as it was, a `reply` that is not one digit or that no
  // secret can give; the message names the earlier replies that it clashes with.
  absl::StatusOr<int> Add(const std::string& query, const std::string& reply);

  void TakeBackLast();

  const std::vector<Turn>& Turns() const { return turns_; }
  const Knowledge& Known() const { return knowledge_; }

 private:
  std::string DescribeClash(const Turn& turn) const;

  Knowledge knowledge_;
  std::vector<Turn> turns_;
};

// Plays a strategy against `reply`, until that returns 0 or fails.
absl::Status RunStrategy(const Approach& strategy, int size,
                         const std::function<absl::StatusOr<int>(const std::string&)>& reply);

}  // namespace digitlab::guessing
