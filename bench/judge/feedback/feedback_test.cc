#include "bench/judge/feedback/feedback.h"

#include "common/os/process.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a shell reads any name back from its quoted form") {
  for (const std::string name :
       {"a.cpp", "", "Ștefan's \"tema\" $(echo x) `x`", "a\nb\x1b\xff\\'"}) {
    CHECK(!Contains(ShellWord(name), "\x1b"));
    CHECK(Unwrap(RunProcess({{"bash", "-c", "printf %s " + ShellWord(name)}})).output == name);
  }
}

TEST_CASE("feedback files have different names, which fit in one folder") {
  const std::vector<Submission> programs = {{.name = "A/main.cpp"},
                                            {.name = "a_main.cpp"},
                                            {.name = std::string(250, '\x01')},
                                            {.name = std::string(251, '\x01')}};
  const std::vector<std::string> names = FeedbackFileNames(programs);
  CHECK(names[0] == "A_main.cpp.txt");
  CHECK(names[1] == "a_main.cpp (2).txt");
  CHECK(names[2] != names[3]);
  CHECK(names[3].size() <= 255);
}

TEST_CASE("equal scores share a place, unless one needs fewer queries") {
  const auto scoring = [](int score, double mean) {
    return Judgement{.score = score, .cpu_seconds = mean, .queries = QueryCounts{mean}};
  };
  const std::vector<Standing> standings =
      Rank({scoring(70, 1), scoring(100, 200), scoring(100, 150), scoring(100, 200)},
           {"A", "D", "C", "B"});
  std::string order;
  for (const Standing& standing : standings)
    order += std::to_string(standing.place) + standing.name;
  CHECK(order == "1C2B2D4A");
}

}  // namespace
}  // namespace digitlab
