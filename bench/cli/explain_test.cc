#include "approaches/problems.h"
#include "bench/cli/cli_testing.h"
#include "plots/frames/frame_text.h"

namespace digitlab {
namespace {

TEST_CASE("every approach can be explained on the samples, and on the largest input drawn",
          "[slow]") {
  for (const Problem& problem : AllProblems()) {
    for (const Approach& approach : problem.approaches) {
      std::vector<Numbers> inputs;
      for (const Sample& sample : problem.samples) inputs.push_back(sample.input);
      // One that cannot reach the statement's size may have too many steps for this.
      for (const Shape& shape : problem.shapes) {
        if (approach.max_size < problem.max_size) break;
        inputs.push_back(Generate(shape, problem.max_drawn_size, 1));
      }
      for (const Numbers& input : inputs) {
        INFO(problem.name << " " << approach.name << " on " << input.size() << " numbers");
        const Explanation explanation = Unwrap(Explain(problem, {approach.name}, input));
        const std::vector<Frame>& frames = explanation.sides[0].frames;
        CHECK(std::ranges::is_sorted(frames, {}, &Frame::work));
        CHECK_FALSE(explanation.sides[0].failed);
        CHECK(Contains(StepText(explanation, frames.size() - 1, {}), approach.name));
      }
    }
  }
}

TEST_CASE("explain takes the sample, a file, standard input or a secret") {
  const Workspace here;
  CHECK(Contains(here.Run({"explain", "test2"}).output, "Input: 95020 1023 27 94512"));
  here.Write("my input.txt", "2\r\n105 77\r\n");
  CHECK(Contains(here.Run({"explain", "test2", "my input.txt"}).output, "Input: 105 77"));
  CHECK(Contains(here.Run({"explain", "test2", "-"}, "1 42").output, "Input: 42"));
  const ProcessResult both =
      here.Run({"explain", "guessing", "--secret", "099", "--approach", "yes-no,two-pass"});
  CHECK(both.exit_status == 0);
  CHECK(Contains(both.output, "Secret: 099"));
  CHECK(Contains(both.output, "two-pass, finished"));
  CHECK_FALSE(Contains(both.output, "\033"));
}

TEST_CASE("explain says what is wrong, and keeps the old page") {
  const Workspace here;
  here.Write("big.in", here.Run({"gen", "bosumflat"}).output);
  here.Write("bad.in", "2\n10 x\n");
  here.Write("page.html", "old");
  auto [arguments, message] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"bosumflat", "big.in"}, "too large to draw"},
      {{"guessing", "--secret", std::string(99, '1')}, "too large to draw"},
      {{"guessing", "--secret", "9999", "--approach", "enumerate"}, "too large to draw"},
      {{"guessing", "--secret", "3x"}, "digit"},
      {{"guessing", "--secret", ""}, "expected digits"},
      {{"guessing", "bad.in"}, "--secret"},
      {{"test2", "--secret", "36"}, "no secret"},
      {{"test2", "bad.in"}, "bad.in"},
      {{"test2", "page.html"}, "over the input"},
      {{"test2", "--approach", "strung"}, "choose from string"},
      {{"test2", "--approach", "string,string,string"}, "two"},
  }));
  arguments.insert(arguments.begin(), {"explain", "--html", "page.html"});
  CheckRefused(here.Run(arguments), message);
  CHECK(here.Read("page.html") == "old");
}

TEST_CASE("on a terminal, explain steps by key and puts the terminal back") {
  const Workspace here;
  const auto steps_shown = [&here](const std::string& keys) {
    // script gives the command a terminal. The keys wait until the first step is on it.
    const ProcessResult result = here.Shell(
        "rm -f screen; (until grep -qs quit screen; do sleep 0.05; done; printf '" + keys +
        R"(') | DIGITLAB=$0 script -qec '"$DIGITLAB" explain guessing && stty -a' /dev/null > screen)");
    REQUIRE(result.exit_status == 0);
    const std::string screen = here.Read("screen");
    CHECK(Contains(screen, "\nisig icanon "));
    std::string steps;
    for (auto at = screen.find(", step "); at != std::string::npos;
         at = screen.find(", step ", at + 1)) {
      steps += screen[at + 7];
    }
    return steps;
  };
  CHECK(steps_shown(R"(\033[D\033[C \033[D\033[Hq)") == "112321");
  CHECK(steps_shown(R"(\n\003)") == "12");
}

}  // namespace
}  // namespace digitlab
