// What the tests of the plans share: plain lists of secrets, which trust no deduction.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "approaches/guessing/notebook.h"
#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing::plans {

using Secrets = std::vector<std::string>;

inline Secrets SecretsWithin(const std::vector<Range>& ranges) {
  Secrets secrets = {""};
  for (const Range& range : ranges) {
    Secrets longer;
    for (const std::string& start : secrets) {
      for (int digit = range.low; digit <= range.high; ++digit) {
        longer.push_back(start + static_cast<char>('0' + digit));
      }
    }
    secrets = std::move(longer);
  }
  return secrets;
}

inline std::map<int, Secrets> ByReply(const Secrets& secrets, const std::string& query, int floor) {
  std::map<int, Secrets> groups;
  for (const std::string& secret : secrets) {
    groups[std::max(floor, Distance(secret, query))].push_back(secret);
  }
  return groups;
}

inline bool Allows(const Notebook& notebook, const std::string& secret) {
  for (int position = 0; position < notebook.Size(); ++position) {
    const int digit = secret[position] - '0';
    const Range& range = notebook.ranges[position];
    if (digit < range.low || digit > range.high) return false;
  }
  return std::ranges::all_of(notebook.clues, [&](const Clue& clue) {
    return std::ranges::any_of(
        clue, [&](Suspect suspect) { return secret[suspect.position] - '0' == suspect.digit; });
  });
}

}  // namespace digitlab::guessing::plans
