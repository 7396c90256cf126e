#include "approaches/guessing/problem/play/play.h"

#include <random>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "approaches/descriptions.h"
#include "approaches/guessing/problem/play/line_reader.h"
#include "approaches/guessing/problem/play/play_text.h"
#include "approaches/guessing/problem/play/transcript.h"
#include "approaches/guessing/problem/steps/digit_grid.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

constexpr std::size_t kDefaultPlaySize = 3;
constexpr int kMaxSlipsInARow = 100;

// The person at the keyboard.
class Person {
 public:
  Person(std::istream& input, std::ostream& output) : lines_(input), output_(output) {}

  absl::Status Tell(const std::string& text) { return Send(output_, text); }

  // Prompts until `accept` takes a line. Fails as cancelled if the person quits.
  absl::Status Prompt(const std::string& prompt,
                      const std::function<absl::Status(const std::string&)>& accept,
                      const std::string& advice) {
    for (int slips = 0; slips < kMaxSlipsInARow; ++slips) {
      RETURN_IF_ERROR(Tell(prompt));
      ASSIGN_OR_RETURN(const std::optional<std::string> line, lines_.Next());
      const std::string typed = absl::AsciiStrToLower(line.value_or("quit"));
      if (typed == "quit" || typed == "q" || typed == "exit") return absl::CancelledError("");
      absl::Status verdict = accept(typed);
      if (verdict.ok()) return verdict;
      RETURN_IF_ERROR(Tell("  Not counted: " + Message(verdict) + ".\n  " + advice + "\n"));
    }
    return BadInput(absl::StrCat(lines_.Place(), kMaxSlipsInARow, " unusable lines in a row"));
  }

 private:
  LineReader lines_;
  std::ostream& output_;
};

std::string LegendText(int size) {
  return size > kMaxDrawnDigits ? "" : "An x marks a digit that the last reply ruled out.\n";
}

absl::Status PersonGuesses(const Problem& problem, const std::string& secret, Person& person) {
  const int size = static_cast<int>(secret.size());
  RETURN_IF_ERROR(person.Tell(
      absl::StrFormat("I hold a secret of %s. Type a guess, such as %s, or quit to give up.\n"
                      "I reply with the largest difference at any one position, so 0 wins.\n%s\n",
                      Counted(size, "digit"), std::string(size, '0'), LegendText(size))));
  Knowledge knowledge(size);
  for (int number = 1; number <= kQueryLimit; ++number) {
    std::string query;
    const absl::Status status = person.Prompt(
        absl::StrCat("query ", number, "> "),
        [&](const std::string& typed) { return CheckQuery(query = typed, size); }, "Try again.");
    if (absl::IsCancelled(status)) break;
    RETURN_IF_ERROR(status);
    const int reply = Distance(secret, query);
    if (reply == 0) {
      return person.Tell(absl::StrFormat("reply: 0\n\nYou found %s in %s.\n%s", secret,
                                         Counted(number, "query", "queries"),
                                         ScoreboardText(problem, secret, number)));
    }
    const Knowledge before = knowledge;
    knowledge.Learn(query, reply);
    RETURN_IF_ERROR(person.Tell(absl::StrCat(
        "reply: ", reply, "\n", ProgressText(before, knowledge),
        number == kQueryLimit ? "That was the last query that the rules allow.\n" : "")));
  }
  return person.Tell("\nThe secret was " + secret + ".\n" +
                     ScoreboardText(problem, secret, std::nullopt));
}

// Gets the reply to one query into the transcript. Fails as out of range after an undo.
absl::Status HearReply(const std::string& query, const std::string& secret, Transcript& transcript,
                       Person& person) {
  const std::string prompt =
      absl::StrCat("query ", transcript.Turns().size() + 1, ": ", query, "\nreply> ");
  if (!secret.empty()) {
    const std::string reply = std::to_string(Distance(secret, query));
    RETURN_IF_ERROR(person.Tell(prompt + reply + "\n"));
    return transcript.Add(query, reply).status();
  }
  bool undo = false;
  const auto accept = [&](const std::string& typed) {
    if (typed != "undo") return transcript.Add(query, typed).status();
    undo = !transcript.Turns().empty();
    return undo ? absl::OkStatus() : BadInput("there is no reply to take back yet");
  };
  RETURN_IF_ERROR(person.Prompt(prompt, accept, "Reply again, or type undo to go back one query."));
  if (!undo) return absl::OkStatus();
  transcript.TakeBackLast();
  return absl::OutOfRangeError("");
}

// With an empty `secret`, the person types the replies.
absl::Status StrategyGuesses(const Problem& problem, const Approach& strategy, int size,
                             const std::string& secret, Person& person) {
  RETURN_IF_ERROR(CheckSize(problem, strategy, size));
  const std::string task = absl::StrFormat(
      "Write down a secret of %s, and %s will guess it.\n"
      "Reply with the largest difference at any one position, or type undo or quit.\n",
      Counted(size, "digit"), strategy.name);
  const std::string show = strategy.name + " guesses " + secret + ", seeing only the replies.\n";
  RETURN_IF_ERROR(person.Tell((secret.empty() ? task : show) + LegendText(size) + "\n"));

  Transcript transcript(size);
  absl::Status status;
  // A strategy cannot step back, so after an undo it starts again and hears the same replies.
  for (int undos = 0; undos == 0 || absl::IsOutOfRange(status); ++undos) {
    if (undos > kQueryLimit) return BadInput("too many replies taken back; start a new game");
    std::size_t asked = 0;
    status = RunStrategy(strategy, size, [&](const std::string& query) -> absl::StatusOr<int> {
      if (asked < transcript.Turns().size()) return transcript.Turns()[asked++].reply;
      const Knowledge before = transcript.Known();
      RETURN_IF_ERROR(HearReply(query, secret, transcript, person));
      const int reply = transcript.Turns()[asked++].reply;
      if (reply == 0) return reply;
      RETURN_IF_ERROR(person.Tell(ProgressText(before, transcript.Known())));
      return reply;
    });
  }
  if (absl::IsCancelled(status)) return person.Tell("\nStopped before the secret was found.\n");
  RETURN_IF_ERROR(status);
  const std::string& found = transcript.Turns().back().query;
  return person.Tell(absl::StrFormat("\n%s found %s in %s.\n%s", strategy.name, found,
                                     Counted(transcript.Turns().size(), "query", "queries"),
                                     ScoreboardText(problem, found, std::nullopt)));
}

}  // namespace

absl::Status PlayAtTerminal(const PlayOptions& options, std::istream& input, std::ostream& output) {
  Problem problem = Describe();
  // A student's own strategy joins the scoreboard.
  if (options.guesser != nullptr && !FindApproach(problem, options.guesser->name).ok())
    problem.approaches.push_back(*options.guesser);
  const std::string& given = options.secret;
  const std::size_t size = options.size.value_or(given.empty() ? kDefaultPlaySize : given.size());
  if (!given.empty()) {
    RETURN_IF_ERROR(MakeReferee(given).status());
    if (size != given.size()) {
      return BadInput(absl::StrFormat("--size is %d, but --secret has %s", size,
                                      Counted(given.size(), "digit")));
    }
  }
  RETURN_IF_ERROR(CheckSizeFlag(problem, size));

  Person person(input, output);
  if (options.guesser != nullptr) {
    if (options.seed && given.empty()) {
      RETURN_IF_ERROR(person.Tell("You choose the secret, so --seed changes nothing.\n"));
    }
    return StrategyGuesses(problem, *options.guesser, static_cast<int>(size), given, person);
  }
  if (!given.empty()) return PersonGuesses(problem, given, person);
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()() % 1'000'000;
  RETURN_IF_ERROR(
      PersonGuesses(problem, SecretText(Generate(problem.shapes.front(), size, seed)), person));
  return person.Tell(absl::StrFormat(
      "\nTo give a friend the same secret: play --size %d --seed %d\n", size, seed));
}

}  // namespace digitlab::guessing
