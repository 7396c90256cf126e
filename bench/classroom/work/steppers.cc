#include "bench/classroom/work/steppers.h"

#include <algorithm>
#include <chrono>
#include <map>

#include "bench/classroom/work/child.h"
#include "common/io/number_writer.h"
#include "common/os/files.h"
#include "common/text/secrets.h"
#include "common/text/typed_input.h"
#include "plots/frames/conclusion.h"
#include "plots/frames/stepper.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kKeptSteppers = 100;
constexpr std::size_t kMaxStepperBytes = 64 << 20;

}  // namespace

absl::StatusOr<std::string> Steppers::Draw(const Problem& problem,
                                           const std::vector<StepperSide>& sides,
                                           const std::string& input, bool for_teacher) {
  ASSIGN_OR_RETURN(const Numbers numbers, ReadTyped(problem, input));
  // By the system's clock, since ThreadSanitizer does not see a lock that is timed by the steady
  // one.
  const std::unique_lock lock(drawing_, std::chrono::system_clock::now() + std::chrono::seconds(5));
  if (!lock) return absl::ResourceExhaustedError("many are asking for steps: try again");
  RETURN_IF_ERROR(PrepareFolder(folder_));
  std::string name = RandomSecret(kKeyLength);
  const bool ours =
      std::ranges::all_of(sides, [](const StepperSide& side) { return !side.attempt; });
  RETURN_IF_ERROR(ours ? DrawOurs(problem, sides, numbers, name)
                       : DrawReplay(problem, sides, numbers, name));
  const std::scoped_lock keep(keeping_);
  kept_.push_back({name, &problem, for_teacher});
  if (kept_.size() > kKeptSteppers) {
    std::filesystem::remove(folder_ / kept_.front().name);
    kept_.pop_front();
  }
  return name;
}

absl::StatusOr<DrawnSteps> Steppers::Page(const std::string& name) const {
  const std::scoped_lock lock(keeping_);
  const auto found = std::ranges::find(kept_, name, &DrawnSteps::name);
  if (found == kept_.end()) return absl::NotFoundError("these steps are gone: ask for them again");
  DrawnSteps page = *found;
  ASSIGN_OR_RETURN(page.html, ReadFile(folder_ / name, kMaxStepperBytes));
  return page;
}

absl::Status Steppers::DrawOurs(const Problem& problem, const std::vector<StepperSide>& sides,
                                const Numbers& input, const std::string& name) {
  std::vector<std::string> words = {"explain", problem.name, "--html", name};
  if (problem.batch) {
    RETURN_IF_ERROR(WriteFile(folder_ / "input", InputText(input)));
    words.emplace_back("input");
  } else {
    words.insert(words.end(), {"--secret", SecretText(input)});
  }
  for (const StepperSide& side : sides) words.insert(words.end(), {"--approach", side.name});
  return RunDigitlab(words, folder_, 10).status();
}

// A program in any language plays once in the sandbox, and its queries are then repeated.
absl::Status Steppers::DrawReplay(const Problem& problem, const std::vector<StepperSide>& sides,
                                  const Numbers& secret, const std::string& name) {
  std::deque<Approach> replays;
  std::map<std::size_t, std::string> failures;  // By side. A program may fail even after its win.
  std::vector<const Approach*> approaches;
  for (const StepperSide& side : sides) {
    if (!side.attempt) {
      ASSIGN_OR_RETURN(approaches.emplace_back(), FindApproach(problem, side.name));
      continue;
    }
    ASSIGN_OR_RETURN(const Game game, grader_.Play(*side.attempt, SecretText(secret)));
    const bool taken = FindApproach(problem, side.name).ok() ||
                       std::ranges::count(replays, side.name, &Approach::name) > 0;
    Approach& replay = replays.emplace_back(
        Approach{.name = side.name + (taken ? " (student)" : ""), .max_size = problem.max_size});
    replay.code.traced.play = [game](int /*size*/, const Ask& ask) {
      for (const Turn& turn : game.turns) ask(turn.query);
    };
    if (!game.Won()) failures[approaches.size()] = game.failure;
    approaches.push_back(&replay);
  }
  ASSIGN_OR_RETURN(Explanation explanation, ExplainApproaches(problem, approaches, secret));
  for (const auto& [side, failure] : failures) explanation.sides[side].Fail("Failed: " + failure);
  explanation.conclusion = Conclude(explanation, {});
  return WriteFile(folder_ / name, StepperPage(explanation));
}

}  // namespace digitlab::classroom
