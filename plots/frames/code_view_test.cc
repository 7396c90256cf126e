#include "plots/frames/code_view.h"

#include "absl/strings/str_join.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

Approach ApproachWith(std::vector<ApproachFile> files) {
  const Entry none(SolveFunction{});
  return {.name = "mine.cc", .code = {"", none, none}, .files = std::move(files)};
}

// The lit lines' numbers, for a TRACE on this line of `text`.
std::string LitNumbers(const std::string& text, int line, bool announces = false) {
  const Frame frame{.sites = {{"../box/main.cpp", line, "", {}, announces}}};
  const CodeView code(ApproachWith({{"main.cpp", text}}), {frame});
  std::vector<int> numbers;
  for (const std::size_t at : code.Lit(frame)) numbers.push_back(code.Lines()[at].number);
  return absl::StrJoin(numbers, " ");
}

TEST_CASE("the statement that a TRACE reports on is lit") {
  const std::string text = R"(void f() {
  TRACE("opens a block");
  a = 1;  // {
  b = g("}", ')',
        1'000);

  TRACE("after a long statement");
  for (;;) {
    c = 3;
  }
  TRACE("after a loop");
  d = 4; TRACE("shares a line");
  if (d)
    TRACE("is all of a body");
  if (d) {
    e = 5;
  }
  TRACE("after an if");
})";
  CHECK(LitNumbers(text, 2) == "3");
  CHECK(LitNumbers(text, 7) == "4 5");
  CHECK(LitNumbers(text, 7, true) == "8");
  CHECK(LitNumbers(text, 11) == "8 9 10");
  CHECK(LitNumbers(text, 12) == "12");
  CHECK(LitNumbers(text, 14) == "14");
  CHECK(LitNumbers(text, 18) == "15");
  for (const int line : {-1, 0, 99}) CHECK(LitNumbers(text, line).empty());
  CHECK(LitNumbers("", 1).empty());
}

TEST_CASE("a header is listed once, and only if a step comes from it") {
  const Frame frame{.sites = {{"./used.h", 2}}};
  const CodeView code(
      ApproachWith({{"main.cpp", "a;"}, {"sed.h", "b;"}, {"used.h", "c;\nTRACE(\"x\");\nd;"}}),
      {frame, frame});
  std::string listing;
  for (const CodeLine& line : code.Lines()) listing += line.code + " ";
  CHECK(listing == "mine.cc a; used.h c; d; ");
  CHECK(code.Lit(frame) == std::set<std::size_t>{3});
}

TEST_CASE("a value is named by its argument, and a literal is left out") {
  const auto variables = [](const std::string& arguments, const auto&... values) {
    const auto events = RecordTrace([&] { TraceAt("", 1, arguments.c_str(), "", values...); }, 1);
    std::string text;
    for (const auto& [name, value] : VariablesOf({.sites = {events.at(0).site}}))
      text += name + "=" + value + " ";
    return text;
  };
  CHECK(variables(R"("a, b", f(x, y), 7, "c,", v, s)", -1, 7, "c,", Numbers{2, 3},
                  std::string("4\n")) == R"(f(x, y)=-1 v={2, 3} s="4\n" )");
  CHECK(variables(R"("a", f<1, 2>(), y)", 3, 4) == "f<1, 2>(), y=3, 4 ");
}

}  // namespace
}  // namespace digitlab
