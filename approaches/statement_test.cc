#include "common/statement.h"

#include <regex>
#include <set>

#include "approaches/problems.h"
#include "approaches/variants.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

// What no translation may change: the numbers, the code, and the count of headings.
std::multiset<std::string> FactsIn(const std::string& statement) {
  const std::string joined =
      std::regex_replace(statement, std::regex("(\\d)(,|\\.|\u00a0)(?=\\d)"), "$1");
  const std::regex fact("`[^`\n]+`|\\d+|#+ ");
  return {std::sregex_token_iterator(joined.begin(), joined.end(), fact), {}};
}

TEST_CASE("each statement's translations say so, and hold the same figures as the English") {
  for (const auto* problems : {&AllProblems(), &AllVariants()}) {
    for (const Problem& problem : *problems) {
      for (const Wording& wording : TranslationsOf(problem)) {
        INFO(problem.name << " in " << wording.name);
        CHECK(Contains(Statement(problem, std::nullopt, wording), "model-translated"));
        for (const auto size : {std::optional<std::size_t>(), std::optional(10 * problem.max_size)})
          CHECK(FactsIn(Statement(problem, size, wording)) == FactsIn(Statement(problem, size)));
      }
    }
  }
  CHECK(FactsIn("up to 5,000 in `n`") == FactsIn("`n` līdz 5\u00a0000"));
  CHECK(FactsIn("up to 5,000 in `n`") != FactsIn("`n` līdz 500"));
}

TEST_CASE("our three problems and their variants come in Romanian and Latvian") {
  for (const char* name : {"digit-removal", "bosumflat", "guessing", "last-digit-standing",
                           "three-ways-to-sulk", "add-the-differences"})
    CHECK(TranslationsOf(*Unwrap(FindProblemOrVariant(name))).size() == 2);
}

}  // namespace
}  // namespace digitlab
