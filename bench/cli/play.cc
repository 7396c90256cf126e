#include <algorithm>
#include <iostream>

#include "approaches/problems.h"
#include "bench/cli/command.h"

namespace digitlab {
namespace {

struct PlayArguments {
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> seed;
  std::string secret;
  std::string approach;
};

absl::Status RunPlay(const PlayArguments& arguments) {
  const auto problem = std::ranges::find_if(
      AllProblems(), [](const Problem& candidate) { return candidate.interactive.has_value(); });
  if (problem == AllProblems().end()) return BadInput("there is no interactive problem to play");
  PlayOptions options{arguments.size, arguments.seed, arguments.secret};
  if (!arguments.approach.empty()) {
    ASSIGN_OR_RETURN(options.guesser, FindApproach(*problem, arguments.approach));
  }
  return problem->interactive->play(options, std::cin, std::cout);
}

}  // namespace

Command PlayCommand() {
  auto arguments = std::make_shared<PlayArguments>();
  return {"play",
          "Guess a secret yourself, or hold one while a strategy guesses",
          "digitlab play --size 3",
          {{"--size", "K", "How many digits the secret has (default: 3)", &arguments->size},
           {"--seed", "S", "The same seed gives the same secret (default: a new one each time)",
            &arguments->seed},
           {"--secret", "DIGITS", "Use this secret; with --approach, the replies are typed for you",
            &arguments->secret},
           {"--approach", "NAME", "You hold the secret, and this strategy guesses",
            &arguments->approach}},
          [arguments] { return RunPlay(*arguments); }};
}

}  // namespace digitlab
