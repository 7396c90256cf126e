// The statement: its limits, its reply, and the referee who holds a fixed secret.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/problem.h"

namespace digitlab::guessing {

inline constexpr int kMaxDigits = 99;
inline constexpr int kQueryLimit = 300;

std::vector<Subtask> Subtasks();

// The reply: the largest difference at any position. Both strings have the same length.
int Distance(std::string_view secret, std::string_view query);

// Fails, saying what to change, unless the query is exactly `size` digits.
absl::Status CheckQuery(std::string_view query, int size);

// Fails on a secret that the statement does not allow.
absl::StatusOr<std::unique_ptr<Referee>> MakeReferee(const std::string& secret);

// One game against a secret that is known to be valid.
Game PlayAgainst(const Player& play, const std::string& secret);

// No strategy can promise to win in fewer queries. lower_bound.cc works it out.
int LowerBound(int size);

}  // namespace digitlab::guessing
