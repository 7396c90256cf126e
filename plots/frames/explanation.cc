#include "plots/frames/explanation.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "common/io/text_solver.h"
#include "common/text/kind_words.h"
#include "common/text/text_format.h"
#include "common/text/typed_input.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxTraceEvents = 100'000;

absl::Status TooManySteps(const Approach& approach) {
  return BadInput(absl::StrCat(approach.name, " takes more than ", WithCommas(kMaxFrames),
                               " steps on this input, which is too large to draw; try a smaller "
                               "input or another approach"));
}

absl::StatusOr<Walkthrough> WalkBatch(const BatchRules& rules, const Approach& approach,
                                      const Numbers& input) {
  Numbers answer;
  const auto events =
      RecordTrace([&] { answer = SolveNumbers(approach.code.traced, input); }, kMaxTraceEvents);
  Walkthrough walkthrough{&approach, {}};
  if (rules.frames) walkthrough.frames = rules.frames(input, events);
  // Not an error: stepping through a faulty approach is how its author finds the fault.
  if (const Numbers right = rules.reference(input); answer != right) {
    walkthrough.Fail(absl::StrCat("Wrong: ", approach.name, " answered ",
                                  answer.empty() ? "nothing" : absl::StrJoin(answer, " "),
                                  ", and the right answer is ", absl::StrJoin(right, " ")));
  }
  return walkthrough;
}

absl::StatusOr<Walkthrough> WalkGame(const InteractiveRules& rules, const Approach& approach,
                                     const Numbers& secret) {
  ASSIGN_OR_RETURN(const auto referee, rules.referee(SecretText(secret)));
  Game game;
  const auto events =
      RecordTrace([&] { game = RunGame(approach.code.traced.play, *referee, kMaxFrames + 1); },
                  kMaxTraceEvents);
  if (game.turns.size() > kMaxFrames) return TooManySteps(approach);
  Walkthrough walkthrough{&approach, {}};
  if (rules.frames) walkthrough.frames = rules.frames(game, events);
  if (!game.Won()) walkthrough.Fail("Failed: " + game.failure);
  return walkthrough;
}

// All that can be drawn of a problem that has no frames of its own.
Frame InputOnlyFrame(const Problem& problem, const Approach& approach, const Numbers& input) {
  const auto row = [](const std::string& label, const Numbers& numbers, Tone tone) {
    Row made{label, {}};
    for (const Number number : numbers) made.cells.push_back({std::to_string(number), tone});
    return made;
  };
  Frame frame{.caption = approach.name + " records no steps, so there is only the result to show.",
              .rows = {row("input", input, Tone::kPlain)}};
  if (problem.batch) {
    frame.rows.push_back(row("answer", problem.batch->reference(input), Tone::kGood));
  }
  return frame;
}

absl::StatusOr<Walkthrough> Walk(const Problem& problem, const Approach& approach,
                                 const Numbers& input) {
  RETURN_IF_ERROR(CheckSize(problem, approach, input.size()));
  Walkthrough walkthrough;
  try {
    ASSIGN_OR_RETURN(walkthrough, problem.batch ? WalkBatch(*problem.batch, approach, input)
                                                : WalkGame(*problem.interactive, approach, input));
  } catch (const std::length_error&) {
    return TooManySteps(approach);
  }
  if (walkthrough.frames.size() > kMaxFrames) return TooManySteps(approach);
  if (walkthrough.frames.empty()) walkthrough.frames = {InputOnlyFrame(problem, approach, input)};
  return walkthrough;
}

}  // namespace

const Frame& Walkthrough::At(std::size_t step) const {
  return frames[std::min(step, frames.size() - 1)];
}

void Walkthrough::Fail(const std::string& caption) {
  if (!std::exchange(failed, true)) frames.push_back({.work = frames.empty() ? 0 : Work()});
  frames.back().caption = absl::StrCat(absl::StripSuffix(caption, "."), ".");
}

std::size_t Explanation::Steps() const {
  std::size_t steps = 0;
  for (const Walkthrough& side : sides) steps = std::max(steps, side.frames.size());
  return steps;
}

std::string Explanation::Title() const {
  std::vector<std::string> names;
  names.reserve(sides.size());
  for (const Walkthrough& side : sides) names.push_back(side.approach->name);
  return problem->name + ": " + absl::StrJoin(names, " against ");
}

std::string Explanation::InputLine() const {
  return absl::StrCat(WordsFor(*problem).input, ": ", TypedText(*problem, input));
}

std::string Explanation::Work(std::int64_t work) const {
  const KindWords words = WordsFor(*problem);
  return Counted(static_cast<std::uint64_t>(work), words.one_step, words.many_steps);
}

absl::Status CheckDrawnSize(const Problem& problem, std::size_t size) {
  if (size <= problem.max_drawn_size) return absl::OkStatus();
  return BadInput(absl::StrCat("this input is too large to draw: it has ", problem.size_name, " = ",
                               WithCommas(size), ", and explain draws up to ",
                               problem.max_drawn_size, ". For a small one, try digitlab gen ",
                               problem.name, " --size ", problem.max_drawn_size));
}

absl::StatusOr<Explanation> ExplainApproaches(const Problem& problem,
                                              const std::vector<const Approach*>& approaches,
                                              const Numbers& input) {
  if (approaches.size() > 2) return BadInput("name one approach, or two to see them side by side");
  RETURN_IF_ERROR(CheckDrawnSize(problem, input.size()));
  Explanation explanation{&problem, input, {}};
  for (const Approach* approach : approaches) {
    ASSIGN_OR_RETURN(explanation.sides.emplace_back(), Walk(problem, *approach, input));
  }
  return explanation;
}

absl::StatusOr<Explanation> Explain(const Problem& problem, const std::vector<std::string>& names,
                                    const Numbers& input) {
  std::vector<const Approach*> approaches;
  for (const std::string& name : names) {
    ASSIGN_OR_RETURN(approaches.emplace_back(), FindApproach(problem, name));
  }
  return ExplainApproaches(problem, approaches, input);
}

}  // namespace digitlab
