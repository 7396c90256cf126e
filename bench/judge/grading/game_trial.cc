// An interactive program plays over real pipes, as it would at a contest.
#include <fcntl.h>

#include "bench/judge/grading/conversation.h"
#include "bench/judge/grading/trial.h"
#include "common/os/descriptor.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::string WhyIdle(const Conversation& talk, const RunResult& run) {
  if (!talk.UnfinishedLine().empty()) {
    return "printed '" + Printable(talk.UnfinishedLine(), 24) +
           "' and waited, but a query must end with a new line, and then a flush";
  }
  const std::string flush =
      "flush after each query, with std::endl, fflush(stdout) or print(..., flush=True)";
  if (run.stop == Stop::kWaitingForInput) {
    return "waits for the judge, which waits for query " + std::to_string(talk.Turns().size() + 1) +
           ": " + flush;
  }
  return "sat idle until the wall-clock limit stopped it: remove any sleep, and " + flush;
}

// A broken protocol comes first: what the program did afterwards depends on when it was stopped.
void JudgeGame(const Conversation& talk, const RunResult& run, bool flooded, Outcome& outcome) {
  if (!talk.Mistake().empty() || flooded) {
    outcome.verdict = flooded ? Verdict::kOLE : Verdict::kWA;
    outcome.reason = flooded ? "kept printing white space: look for an endless loop that prints"
                             : talk.Mistake();
    outcome.timed_out = flooded;
    outcome.crashed = false;
  } else if (talk.Won()) {
    if (!outcome.Passed()) outcome.reason = "found the secret, but then " + outcome.reason;
  } else if (outcome.verdict == Verdict::kIDLE) {
    outcome.reason = WhyIdle(talk, run);
  } else if (outcome.Passed()) {
    outcome.verdict = Verdict::kWA;
    outcome.reason = "ended after " + Counted(talk.Turns().size(), "query", "queries") +
                     " without a win: the last query must be the secret itself, and get 0";
  }
}

}  // namespace

absl::StatusOr<Outcome> TryGame(BuiltSubmission& program, Referee& referee) {
  RETURN_IF_ERROR(program.built.home.RenewBox());
  // We keep the reading end too, so that a reply to a program that has gone is no error.
  ASSIGN_OR_RETURN(Channel replies, MakePipe());
  ASSIGN_OR_RETURN(const Channel queries, MakePipe());
  // A game's replies fit in a pipe many times over, unless the program fills it itself.
  fcntl(replies.writer.Get(), F_SETFL, O_NONBLOCK);
  const auto tell = [&](const std::string& text) {
    WriteAll(replies.writer.Get(), text, "the program").IgnoreError();
  };

  Conversation talk(referee, program.task.game->query_limit);
  tell(talk.Opening());
  std::size_t heard = 0;
  const auto listener = [&](std::string_view text) {
    tell(talk.Hear(text));
    if (talk.Won()) replies.writer.Close();
    heard += text.size();
    return talk.Mistake().empty() && heard <= kSpareOutputBytes;
  };
  ASSIGN_OR_RETURN(
      const RunResult run,
      RunProgram(program.sandbox, program.built.home, LaunchFor(program, 0),
                 {replies.reader.Get(), queries.writer.Get(), queries.reader.Get(), listener}));
  if (run.Succeeded()) talk.HearTheEnd();

  Outcome outcome = JudgeEnding(program, run);
  JudgeGame(talk, run, heard > kSpareOutputBytes, outcome);
  outcome.queries = talk.Turns().size();
  outcome.game = {referee.Secret(), talk.Turns(), outcome.reason};
  return outcome;
}

}  // namespace digitlab
