// A student's file where an approach's name goes, and the questions that compare answers.
#include "absl/strings/str_replace.h"
#include "bench/cli/own_function_testing.h"
#include "bench/run/sandbox/sandbox.h"
#include "common/os/embedded.h"

namespace digitlab {

TEST_CASE("a wrong file gets the judge's reason and smallest input, and the others are timed",
          "[slow]") {
  const Workspace here;
  here.Write("right.cc", RemovalFunction("", "int main() { return *(volatile int*)0; }"));
  here.Write("wrong.cc", RemovalFunction("if (numbers.size() >= 3) return numbers;"));
  here.Write("crash.cc",
             RemovalFunction("if (numbers.size() >= 2) return {*(volatile Number*)0};"));
  here.Write("hang.cc", RemovalFunction("for (volatile int i = 0; i < 1;) {}"));
  here.Write("program.cc", "int main() {}");
  here.Write("ints.cc", "std::vector<int> solve(std::vector<int> all) { return all; }");
  const auto rows = CompareJson(
      here, "test2 --approach right.cc,wrong.cc,crash.cc,hang.cc,program.cc,ints.cc,arithmetic", 1);
  for (const char* name : {"right.cc", "arithmetic"}) {
    CHECK(rows.at(name).at("scope") == "solve");
    CHECK(rows.at(name).at("seconds") > 0);
    CHECK(rows.at(name).at("peak_bytes") >= 4000);
  }
  for (const auto& [name, reason] :
       std::map<std::string, std::string>{{"wrong.cc", "WA on the input 3 / "},
                                          {"crash.cc", "RE on the input 2 / "},
                                          {"hang.cc", "TLE on "},
                                          {"program.cc", "no function solve"},
                                          {"ints.cc", "Numbers solve(const Numbers& numbers)"}}) {
    INFO(rows.at(name).dump());
    CHECK(rows.at(name).at("seconds").is_null());
    CHECK(Contains(rows.at(name).at("reason"), reason));
  }
  CHECK(Contains(rows.at("crash.cc").at("reason"), "line 3"));
}

TEST_CASE("a file that never resets its globals is still right, and is told so", "[slow]") {
  const Workspace here;
  here.Write("once.cc", RemovalFunction("if (calls++ > 0) return {};", "int calls;"));
  const ProcessResult result = here.Run({"compare", "test2", "--approach", "once.cc,string"});
  INFO(result.errors << result.output);
  CHECK(result.exit_status == 0);
  CHECK(Contains(result.errors, "once.cc keeps values from one call to the next"));
}

TEST_CASE("a file runs confined, and solve prints only a right answer", "[slow]") {
  if (!Unwrap(Sandbox::Make()).Confined()) SkipTest("nothing can confine a program here");
  const Workspace here;
  here.Write("secret", "x");
  here.Write("nosy.cc", RemovalFunction("if (std::fopen(\"" + here.Path("secret").string() +
                                            "\", \"r\")) return {};",
                                        "#include <cstdio>"));
  const ProcessResult right =
      here.Run({"solve", "test2", "--approach", "nosy.cc,simd"}, "3 10 10 105");
  INFO(right.errors);
  CHECK(right.output == "1 0 5\n");

  // Highway compiles the file that the copy names, so this also shows that the copy is what runs.
  here.Write("copy.cc",
             absl::StrReplaceAll(
                 Unwrap(EmbeddedFile("approaches/bosumflat/pairs_simd.cc")),
                 {{"HWY_BEFORE_NAMESPACE();",
                   "#define FastSplit(number) FastSplit(11111111)\nHWY_BEFORE_NAMESPACE();"}}));
  const ProcessResult wrong =
      here.Run({"solve", "bosumflat", "--approach", "copy.cc"}, "2 12121212 12121212");
  CheckRefused(wrong, "copy.cc is wrong: WA on the input 2 / ", 1);
  CHECK(here.Run({"solve", "test2", "--approach", "absent.cc"}, "1 10").exit_status == 2);
}

TEST_CASE("explain shows a file's own TRACE lines", "[slow]") {
  const Workspace here;
  here.Write("mine.cc", RemovalFunction("TRACE(\"counted\", numbers.size(), 777);"));
  const ProcessResult result =
      here.Run({"explain", "test2", "--approach", "mine.cc,string", "--print"});
  INFO(result.errors << result.output);
  CHECK(result.exit_status == 0);
  for (const char* part : {"mine.cc against string", "counted", "777"})
    CHECK(Contains(result.output, part));
}

TEST_CASE("a copy of a strategy plays as its original does", "[slow]") {
  const Workspace here;
  here.Write("mine.cc", here.Run({"export", "guessing", "--approach", "yes-no"}).output);
  here.Write("quits.cc", "void play(int k, const Ask& ask) { ask(std::string(k, '0')); }");
  const auto rows = CompareJson(here, "guessing --approach mine.cc,quits.cc,yes-no --size 40", 1);
  for (const char* key :
       {"mean_queries", "worst_queries", "adversary_queries", "points", "games"}) {
    CHECK(rows.at("mine.cc").at(key) == rows.at("yes-no").at(key));
  }
  CHECK(rows.at("mine.cc").at("adversary_queries") >= rows.at("mine.cc").at("worst_queries"));
  CHECK(Contains(rows.at("quits.cc").at("reason"), "WA on the secret "));

  const ProcessResult played =
      here.Run({"play", "--secret", "36", "--approach", "mine.cc,two-pass"});
  CHECK(Contains(played.output, "mine.cc found 36"));
  CHECK(Contains(played.output, "two-pass found 36"));

  here.Write("crash.cc",
             "void play(int k, const Ask& ask) {\n  ask(std::string(k, '0'));\n  *(volatile int*)0 "
             "= 1;\n}");
  const ProcessResult crashed =
      here.Run({"explain", "guessing", "--secret", "278", "--approach", "crash.cc", "--print"});
  INFO(crashed.errors);
  CHECK(crashed.exit_status == 1);
  CHECK(Contains(crashed.output, "000 gets the reply 8"));
  CHECK(Contains(crashed.output, "Failed: RE"));
  CHECK(Contains(crashed.output, "failed after 1 query"));
  CHECK(Contains(crashed.errors, "RE on the secret 1: crashed at line 3"));
}

TEST_CASE("why counts the same for the same source, and tells branches from levels", "[slow]") {
  const Workspace here;
  here.Write("copy.cc", Unwrap(EmbeddedFile("approaches/bosumflat/nested_loops.cc")));
  const auto rows = CompareJson(
      here, "bosumflat --approach nested-loops,pairs,copy.cc --size 300 --why --opt 0,3 --out .");
  const auto count = [&](const char* name, const char* key) {
    return rows.at(name).at(key).get<double>();
  };
  for (const char* key : {"instructions", "branch_misses", "cache_misses", "allocations"}) {
    CHECK(count("copy.cc3", key) == count("nested-loops3", key));
    CHECK(count("copy.cc3", key) > 0);
  }
  CHECK(count("nested-loops3", "instructions") > 300 * 300);
  CHECK(count("nested-loops3", "branch_misses") > 10 * count("pairs3", "branch_misses"));
  CHECK(count("pairs0", "instructions") > 10 * count("pairs3", "instructions"));
  CHECK(Contains(here.Read("bosumflat-compare-why.svg"), "wrongly guessed branches"));
}

TEST_CASE("a prediction is marked as one, and a real run bears it out") {
  const Workspace here;
  const auto predicted =
      CompareJson(here, "guessing --approach three-probe --predict 96 --out .").at("three-probe");
  const auto real =
      CompareJson(here, "guessing --approach three-probe --size 96").at("three-probe");
  CHECK(predicted.at("predicted") == true);
  CHECK(predicted.at("size") == 96);
  CHECK(
      std::abs(predicted.at("mean_queries").get<double>() / real.at("mean_queries").get<double>() -
               1) < 0.05);
  CHECK(Contains(here.Read("guessing-compare-predict.svg"), "a prediction for K = 96"));
}

TEST_CASE("compare refuses a question that it cannot answer") {
  const std::map<std::string, std::string> complaints = {
      {"guessing --why", "by its queries"},
      {"bosumflat --opt 4", "from 0 to 3"},
      {"bosumflat --predict 1000000 --size 10,20", "three sizes"},
      {"guessing --predict 100", "from 10 to 99"},
      {"bosumflat a.cc --approach b.cc", "one kind at a time"},
      {"bosumflat --approach mine.py", "C++ source"}};
  for (const auto& [arguments, complaint] : complaints) {
    CAPTURE(arguments);
    CheckRefused(Workspace().Shell("touch mine.py; \"$0\" compare " + arguments), complaint);
  }
}

}  // namespace digitlab
