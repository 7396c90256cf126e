// The verdicts that a program's place in submissions/ promises, and what submissions.yaml adds.
#pragma once

#include <string>
#include <vector>

#include "common/model/verdict.h"

namespace digitlab {

// The package format knows four verdicts. A set of them has a bit for each.
using Verdicts = unsigned;
inline constexpr Verdicts kAccepted = 1;
inline constexpr Verdicts kWrong = 2;
inline constexpr Verdicts kSlow = 4;
inline constexpr Verdicts kCrashed = 8;
inline constexpr Verdicts kAnyVerdict = 15;

struct TestVerdict {
  std::string test;  // Such as "secret/big/1".
  Verdict verdict = Verdict::kAC;
};

struct Promise {
  struct Clause {
    std::string tests;                 // A glob; if empty, all of them.
    Verdicts permitted = kAnyVerdict;  // Each test has one of these,
    Verdicts required = kAnyVerdict;   // and some test one of these.
  };

  std::vector<Clause> clauses;
  bool ends_at_first_failure = false;  // As judging does in the legacy format.
  bool sets_time_limit = true;  // Whether a limit that is not given must leave it enough time.

  bool PermitsOnly(Verdicts verdicts) const;

  // Such as "WA" or "TLE or RE".
  std::string Summary() const;

  // How these results, in the order in which they were run, break it; empty if they do not.
  std::string BrokenBy(const std::vector<TestVerdict>& results) const;
};

// Whether a glob with * and {a,b} matches the path, or a folder above it.
bool GlobMatches(const std::string& glob, const std::string& path);

}  // namespace digitlab
