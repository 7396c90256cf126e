#include "absl/strings/str_replace.h"
#include "bench/export/export.h"
#include "bench/judge/judge_testing.h"
#include "common/os/files.h"
#include "common/os/process.h"

namespace digitlab {
namespace {

constexpr const char* kRemovesDigits = R"(
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    Number length = 0, power = 1;
    for (Number rest = numbers[i]; rest > 0; rest /= 10) ++length;
    for (std::size_t place = i % length; place > 0; --place) power *= 10;
    results[i] = numbers[i] / power / 10 * power + numbers[i] % power;
  })";

// Builds the lab file with `code` in its gap, as an old Code::Blocks would, and runs it.
ProcessResult RunLab(const Problem& problem, const std::string& code,
                     const std::string& standard = "-std=gnu++98") {
  std::string lab = Unwrap(ExportLab(problem));
  REQUIRE(absl::StrReplaceAll({{"// Your code goes here.", code + "\n//"}}, &lab) == 1);
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WriteFile(folder.Path() / "lab.cpp", lab));
  const ProcessResult built = Unwrap(RunProcess(
      {.arguments = {"g++", standard, "-o", "lab", "lab.cpp"}, .folder = folder.Path()}));
  INFO(built.errors);
  REQUIRE(built.exit_status == 0);
  return Unwrap(RunProcess({.arguments = {folder.Path() / "lab"}}));
}

void CheckLab(const ProcessResult& run, int exit_status, const std::vector<std::string>& parts) {
  INFO(run.output);
  CHECK(run.exit_status == exit_status);
  for (const std::string& part : parts) {
    INFO(part);
    CHECK(Contains(run.output, part));
  }
}

TEST_CASE("every lab file fits an online judge's cap") {
  for (const Problem& problem : AllProblems()) {
    CHECK(Unwrap(ExportLab(problem)).size() < kMaxExportBytes);
  }
}

TEST_CASE("no export uses a builtin") {
  for (const Problem& problem : AllProblems()) {
    for (const Approach& approach : problem.approaches) {
      if (!approach.export_verdict) continue;
      INFO(approach.name);
      CHECK(!Contains(Unwrap(ExportApproach(problem, approach, Io::kConsole)), "__builtin"));
    }
  }
}

TEST_CASE("a lab file passes a right function, and times it") {
  CheckLab(RunLab(ProblemNamed("digit-removal"), kRemovesDigits), 0,
           {"PASSED", "\n      1000 ", "times the time"});
}

TEST_CASE("a lab file says where a function goes wrong", "[slow]") {
  const auto [mistake, parts] = GENERATE(table<std::string, std::vector<std::string>>({
      {"if (numbers.size() > 2) ++results[2];",
       {"input:    10 10 105\n  expected: 1 0 5\n  got:      1 0 6\n", "at number 3"}},
      {"if (numbers.size() == 1000) ++results[999];", {"has n = 1000", "Smaller inputs pass"}},
      {"static Number calls = 0; results[0] += calls++;", {"global or static"}},
      {"if (numbers.size() == 3) std::raise(SIGSEGV);", {"10 10 105 ... \n\nFAILED", "crashed"}},
      {"results.at(5);", {"threw an exception"}},
      {"std::exit(0);", {"called exit()"}},
  }));
  CheckLab(RunLab(ProblemNamed("digit-removal"), kRemovesDigits + mistake), 1, parts);
}

TEST_CASE("a lab file leaves the input on the screen when it is killed") {
  const ProcessResult run =
      RunLab(ProblemNamed("digit-removal"),
             kRemovesDigits + std::string("if (numbers.size() == 3) std::raise(SIGKILL);"));
  CHECK(run.output.ends_with("Trying 10 10 105 ... "));
}

TEST_CASE("a lab file stops before a size that would be slow", "[slow]") {
  // Only the first call at n = 300 and the timed one dawdle, for 0.4 s each.
  const std::string dawdle = R"(
    static int dawdled = 0;
    const std::clock_t end = std::clock() + CLOCKS_PER_SEC * 2 / 5;
    if (numbers.size() == 300 && dawdled++ < 2) while (std::clock() < end) {})";
  CheckLab(RunLab(ProblemNamed("digit-removal"), kRemovesDigits + dawdle), 1,
           {"TOO SLOW", "n = 1000 would take"});
}

TEST_CASE("a problem with nothing but a catalog gets a lab file that keeps to its rules") {
  Problem plain = ProblemNamed("digit-removal");
  plain.folder = "approaches/plain";
  plain.max_size = 20;
  plain.samples.clear();
  plain.shapes = {{"sevens", "", [](std::size_t size, Random& random) {
                     Numbers numbers(size);
                     for (Number& number : numbers) number = 7 * random.Between(2, 9999);
                     return numbers;
                   }}};
  plain.batch->statement.objection = [](Number value) {
    return std::string(value % 7 == 0 ? "" : "is no multiple of 7");
  };
  plain.batch->reference = [](const Numbers& numbers) { return Numbers{numbers.back()}; };
  CheckLab(RunLab(plain, R"(
    for (std::size_t i = 0; i < numbers.size(); ++i) if (numbers[i] % 7 || i >= 20) std::abort();
    answer.push_back(numbers.back());)"),
           0, {"PASSED", "\n        20 "});
}

TEST_CASE("the lab file's referee gives the judge's points", "[slow]") {
  const Problem& guessing = ProblemNamed("guessing");
  const std::string three_probes = R"(
    for (int i = 0; i < k; ++i) {
      std::string probe(k, '4');
      probe[i] = '0';
      const int low = ask(probe);
      probe[i] = '9';
      const int high = ask(probe);
      query[i] = low > 5 ? '0' + low : high > 5 ? '9' - high : '4';
    }
    for (int i = 0; i < k; ++i) {
      if (query[i] != '4') continue;
      query[i] = '9';
      query[i] = '9' - ask(query);
    })";
  CheckLab(RunLab(guessing, three_probes), 0, {"Total: 100 of 100", "PASSED"});
  CheckLab(RunLab(guessing, "while (k > 30) ask(query);" + three_probes, "-std=c++17"), 1,
           {"Total: 70 of 100", "ran out of queries", "query 300:"});
  CheckLab(RunLab(guessing, ""), 1, {"fails is 1:", "returned before", "query   1: 0 gets 1"});
  CheckLab(RunLab(guessing, "ask(\"00\");"), 1, {"\"00\" does not have K digits"});
  CheckLab(RunLab(guessing, "query[0] = 0; ask(query);"), 1, {"\"?\" has a character", "'0' + 3"});
}

TEST_CASE("an interactive problem without rules for it has no lab file") {
  Problem plain = ProblemNamed("guessing");
  plain.folder = "approaches/plain";
  CHECK(Contains(Message(ExportLab(plain).status()), "lab_rules.cc"));
}

}  // namespace
}  // namespace digitlab
