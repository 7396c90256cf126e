#include <algorithm>
#include <iostream>

#include "approaches/problems.h"
#include "bench/cli/commands.h"
#include "bench/cli/entrants.h"

namespace digitlab {
namespace {

struct PlayArguments {
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> seed;
  std::string secret;
  std::vector<std::string> approaches;
};

absl::Status RunPlay(const PlayArguments& arguments) {
  const auto problem = std::ranges::find_if(
      AllProblems(), [](const Problem& candidate) { return candidate.interactive.has_value(); });
  if (problem == AllProblems().end()) return BadInput("there is no interactive problem to play");
  PlayOptions options{arguments.size, arguments.seed, arguments.secret};
  if (arguments.approaches.empty()) return problem->interactive->play(options, std::cin, std::cout);
  ASSIGN_OR_RETURN(const auto entrants, FunctionEntrants(*problem, arguments.approaches));
  ASSIGN_OR_RETURN(const auto lineup, Lineup::Make(*problem, entrants));
  RETURN_IF_ERROR(lineup->Fault());
  for (const Approach* guesser : lineup->Approaches()) {
    options.guesser = guesser;
    RETURN_IF_ERROR(problem->interactive->play(options, std::cin, std::cout));
  }
  return absl::OkStatus();
}

}  // namespace

void AddPlayCommand(CLI::App& app, absl::Status& status) {
  auto arguments = std::make_shared<PlayArguments>();
  CLI::App& command =
      *app.add_subcommand("play", "Guess a secret yourself, or hold one while a strategy guesses");
  command.footer(Example("digitlab play --size 3"));
  AddNumber(command, "--size", arguments->size, "How many digits the secret has (default: 3)")
      ->type_name("K");
  AddNumber(command, "--seed", arguments->seed,
            "The same seed gives the same secret (default: a new one each time)")
      ->type_name("S");
  command
      .add_option("--secret", arguments->secret,
                  "Use this secret; with --approach, the replies are typed for you")
      ->type_name("DIGITS")
      ->check(RefuseEmptySecret);
  AddList(command, "--approach", arguments->approaches,
          "You hold the secret, and these strategies, or your C++ files, guess in turn")
      ->type_name("A[,B]");
  AddUnconfined(command);
  command.callback([arguments, &status] { status = RunPlay(*arguments); });
}

}  // namespace digitlab
