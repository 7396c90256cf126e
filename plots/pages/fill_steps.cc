// The regions that show an approach at work.
#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/text/typed_input.h"
#include "plots/frames/conclusion.h"
#include "plots/frames/frame_svg.h"
#include "plots/frames/frame_text.h"
#include "plots/frames/stepper.h"
#include "plots/pages/fill_kinds.h"

namespace digitlab {
namespace {

absl::StatusOr<Numbers> RequestedInput(const Problem& problem, const RegionArguments& arguments) {
  const std::string input = arguments.Option("input");
  if (!input.empty()) return ReadTyped(problem, input);
  std::size_t sample = 0;
  if (!absl::SimpleAtoi(arguments.Option("sample", "1"), &sample) || sample == 0 ||
      sample > problem.samples.size()) {
    return BadInput(absl::StrCat("the samples run from 1 to ", problem.samples.size()));
  }
  return problem.samples[sample - 1].input;
}

absl::StatusOr<Explanation> RequestedExplanation(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  ASSIGN_OR_RETURN(const Numbers input, RequestedInput(*problem, request.arguments));
  return Explain(*problem, absl::StrSplit(request.arguments.words[1], ','), input);
}

// Each of `steps` is a number, "last", "all", or words from a caption after the step before.
absl::StatusOr<std::vector<std::size_t>> ChooseSteps(const Walkthrough& side, std::size_t count,
                                                     const std::string& steps) {
  std::vector<std::size_t> chosen;
  const std::vector<std::string> wishes = absl::StrSplit(steps, ',');
  for (const std::string& wish : wishes) {
    std::size_t step = chosen.empty() ? 0 : chosen.back() + 1;
    if (wish == "all") {
      while (step < count) chosen.push_back(step++);
      continue;
    }
    if (wish == "last") {
      step = count - 1;
    } else if (std::size_t number = 0; absl::SimpleAtoi(wish, &number)) {
      step = number - 1;
    } else {
      while (step < count && !absl::StrContains(side.At(step).caption, wish)) ++step;
    }
    if (step >= count) {
      return BadInput(absl::StrCat(side.approach->name, " has ", count,
                                   " steps here, and none is '", wish,
                                   "'; digitlab explain shows them"));
    }
    chosen.push_back(step);
  }
  return chosen;
}

// The same for the same input on every machine, to tell files apart.
std::string InputTag(const Numbers& input) {
  std::uint64_t hash = 0;
  for (const Number number : input) hash = Random(hash ^ number).Next();
  return absl::StrFormat("%06x", hash >> 40U);
}

std::string ExplainCommandLine(const Explanation& explanation, const std::string& approaches) {
  const Problem& problem = *explanation.problem;
  const std::string start = "./run explain " + problem.name;
  const std::string end = " --approach " + approaches;
  if (problem.interactive) return start + " --secret " + SecretText(explanation.input) + end;
  if (explanation.input == problem.samples.front().input) return start + end;
  return absl::StrCat("echo ", explanation.input.size(), " ", absl::StrJoin(explanation.input, " "),
                      " | ", start, " -", end);
}

}  // namespace

Filled FillPicture(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Explanation explanation, RequestedExplanation(request));
  std::string images;
  for (const Walkthrough& side : explanation.sides) {
    const std::string& name = side.approach->name;
    ASSIGN_OR_RETURN(const auto steps, ChooseSteps(side, side.frames.size(),
                                                   request.arguments.Option("steps", "last")));
    const bool small = steps.size() > 1 || explanation.sides.size() > 1;
    for (const std::size_t step : steps) {
      const std::string file =
          absl::StrCat(PictureFolder(request.path), name, "-", InputTag(explanation.input), "-",
                       step + 1, small ? "-small" : "", ".svg");
      const Frame& frame = side.frames[step];
      request.made[file] = PictureSvg(
          frame, absl::StrCat(name, ", step ", step + 1, " of ", side.frames.size()), small);
      images += Link{true, MarkdownEscape(frame.caption), RelativeLink(request.path, file), ""}
                    .Markdown() +
                "\n";
    }
  }
  return images;
}

Filled FillTrace(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Explanation explanation, RequestedExplanation(request));
  ASSIGN_OR_RETURN(const auto steps, ChooseSteps(explanation.sides.front(), explanation.Steps(),
                                                 request.arguments.Option("steps", "all")));
  const TextStyle style{.width = explanation.sides.size() == 1 ? 72U : 96U};
  std::string text = HeadingText(explanation, style);
  for (const std::size_t step : steps) text += "\n" + StepText(explanation, step, style);
  return FencedCode("text", text);
}

Filled FillWork(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Explanation explanation, RequestedExplanation(request));
  std::vector<std::string> totals;
  totals.reserve(explanation.sides.size());
  for (const Walkthrough& side : explanation.sides) {
    totals.push_back(explanation.Work(side.Work()));
  }
  return absl::StrJoin(totals, " against ");
}

Filled FillStepper(const FillRequest& request) {
  ASSIGN_OR_RETURN(Explanation explanation, RequestedExplanation(request));
  const std::string& approaches = request.arguments.words[1];
  const std::string command = "`" + ExplainCommandLine(explanation, approaches) + "`";
  if (request.edition == Edition::kRepository) {
    return "> **Step through it:** " + command + ". Add `--html steps.html` for pictures.\n";
  }
  explanation.conclusion = Conclude(explanation, request.subject.results);
  const std::string file = absl::StrCat("steppers/", explanation.problem->name, "-",
                                        absl::StrReplaceAll(approaches, {{",", "-and-"}}), "-",
                                        InputTag(explanation.input), ".html");
  request.made[file] = StepperPage(explanation);
  const std::string link = RelativeLink(request.path, file);
  if (request.edition == Edition::kReport) {
    return "> **[Step through it](" + link + ")**, or run " + command + ".\n";
  }
  return StepperElement(explanation) + "\n\n[Fill the window](" + link + "), or run " + command +
         "\n{ .stepper-links }\n";
}

}  // namespace digitlab
