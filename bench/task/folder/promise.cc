#include "bench/task/folder/promise.h"

#include <fnmatch.h>

#include <algorithm>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

Verdicts KindOfVerdict(Verdict verdict) {
  switch (verdict) {
    case Verdict::kAC:
      return kAccepted;
    case Verdict::kWA:
      return kWrong;
    case Verdict::kTLE:
    case Verdict::kIDLE:
      return kSlow;
    case Verdict::kOLE:  // The format leaves open which it is, and judges differ.
      return kWrong | kSlow | kCrashed;
    default:
      return kCrashed;
  }
}

std::string NamesOfVerdicts(Verdicts verdicts) {
  std::vector<std::string> names;
  for (const Verdict verdict : {Verdict::kAC, Verdict::kWA, Verdict::kTLE, Verdict::kRE}) {
    if ((KindOfVerdict(verdict) & verdicts) != 0) names.emplace_back(VerdictName(verdict));
  }
  return absl::StrJoin(names, " or ");
}

}  // namespace

bool Promise::PermitsOnly(Verdicts verdicts) const {
  return std::ranges::any_of(clauses, [&](const Clause& clause) {
    return clause.tests.empty() && (clause.permitted & ~verdicts) == 0;
  });
}

std::string Promise::Summary() const {
  Verdicts permitted = kAnyVerdict;
  for (const Clause& clause : clauses) {
    if (clause.required != kAnyVerdict) return NamesOfVerdicts(clause.required);
    if (clause.tests.empty()) permitted &= clause.permitted;
  }
  return NamesOfVerdicts(permitted);
}

std::string Promise::BrokenBy(const std::vector<TestVerdict>& results) const {
  for (const Clause& clause : clauses) {
    bool any = false;
    bool met = false;
    for (const auto& [test, verdict] : results) {
      if (!clause.tests.empty() && !GlobMatches(clause.tests, test)) continue;
      if ((KindOfVerdict(verdict) & clause.permitted) == 0)
        return std::string("it gets ") + VerdictName(verdict) + " on " + test;
      any = true;
      met |= (KindOfVerdict(verdict) & clause.required) != 0;
      if (met && ends_at_first_failure && verdict != Verdict::kAC) break;
    }
    if (any && !met) {
      return "it gets " + NamesOfVerdicts(clause.required) + " on no test" +
             (clause.tests.empty() ? "" : " of " + Printable(clause.tests));
    }
  }
  return "";
}

bool GlobMatches(const std::string& glob, const std::string& path) {
  constexpr std::size_t kMaxChoices = 1000;
  std::vector<std::string> globs = {glob};
  for (std::size_t at = 0; at < std::min(globs.size(), kMaxChoices); ++at) {
    const std::string each = globs[at];
    const std::size_t close = each.find('}');
    const std::size_t open = each.rfind('{', close);
    if (close == std::string::npos || open == std::string::npos) {
      if (fnmatch(each.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
      continue;
    }
    for (const std::string& choice :
         std::vector<std::string>(absl::StrSplit(each.substr(open + 1, close - open - 1), ','))) {
      if (globs.size() < kMaxChoices)
        globs.push_back(each.substr(0, open) + choice + each.substr(close + 1));
    }
  }
  return false;
}

}  // namespace digitlab
