// An interactive program plays against a problem folder's validator. Each is confined by itself,
// and all that they say goes through us.
#include <atomic>
#include <chrono>
#include <thread>

#include "bench/judge/grading/relay.h"
#include "bench/judge/grading/trial.h"
#include "bench/judge/grading/validation.h"

namespace digitlab {
namespace {

struct Match {
  void Play(BuiltSubmission& program, const ToolProgram& referee, const Test& test) {
    const std::jthread refereeing([&] { RunReferee(referee, test); });
    const std::jthread replying([&] {
      replies.Run(talk, false, [&] {
        // A program that has lost is stopped, and must not first crash on the end of its input.
        AwaitReferee();
        if (!referee_objects) replies.out.writer.Close();
      });
    });
    std::jthread asking([&] { queries.Run(talk, true, [] {}); });
    RunPlayer(program);
    asking.join();
    // Whether the referee objects to what it was told must not depend on which of them is quicker.
    if (!run.ok() || !run->Succeeded()) AwaitReferee();
    referee_ended_first = referee_ended;
    program_ended = true;
    queries.out.writer.Close();
  }

  // Until it has ended, or has done all that it can for now.
  void AwaitReferee() {
    for (quiet_ticks = 0; !referee_ended && quiet_ticks < 2;)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  void RunPlayer(BuiltSubmission& program) {
    const auto partner = [&](bool /*asleep*/) {
      if (referee_objects) return Partner::kHasHadEnough;
      const bool busy = queries.IsAtWork(queries.out.writer) ||
                        replies.IsAtWork(replies.out.reader) ||
                        (!referee_ended && quiet_ticks == 0);
      return busy ? Partner::kBusy : Partner::kWaiting;
    };
    run = RunProgram(
        program.sandbox, program.built.home, LaunchFor(program, 0),
        {.input = replies.out.reader.Get(), .output = queries.in.writer.Get(), .partner = partner});
    replies.out.reader.Close();
    queries.in.writer.Close();
  }

  void RunReferee(const ToolProgram& referee, const Test& test) {
    const auto partner = [&](bool asleep) {
      quiet_ticks = asleep ? quiet_ticks + 1 : 0;
      return program_ended ? Partner::kWaiting : Partner::kBusy;
    };
    validation = RunValidator(referee, test,
                              {.input = queries.out.reader.Get(),
                               .output = replies.in.writer.Get(),
                               .partner = partner,
                               .started = [&] { replies.in.writer.Close(); }});
    referee_objects = !validation.ok() || !validation->Said(kValidatorAccepts);
    referee_ended = true;
    queries.out.reader.Close();
    replies.in.writer.Close();
  }

  Relay queries;
  Relay replies;
  Talk talk;
  absl::StatusOr<RunResult> run;
  absl::StatusOr<Validation> validation;
  bool referee_ended_first = false;

  std::atomic<int> quiet_ticks = 0;  // In a row, at which the referee was asleep.
  std::atomic<bool> program_ended = false;
  std::atomic<bool> referee_ended = false;
  std::atomic<bool> referee_objects = false;
};

}  // namespace

absl::StatusOr<Outcome> TryAgainstValidator(BuiltSubmission& program, const Test& test) {
  RETURN_IF_ERROR(program.built.home.RenewBox());
  const ToolProgram& referee = *program.task.validators.front();
  Match match;
  for (Channel* pipe :
       {&match.queries.in, &match.queries.out, &match.replies.in, &match.replies.out}) {
    ASSIGN_OR_RETURN(*pipe, MakePipe());
  }
  match.Play(program, referee, test);
  RETURN_IF_ERROR(match.run.status());
  RETURN_IF_ERROR(match.validation.status());

  Outcome outcome = JudgeEnding(program, *match.run);
  outcome.queries = match.talk.Queries();
  outcome.talk = match.talk.Lines();
  const auto ruling = RulingOf(referee, *match.validation, test, match.talk.LastQuery());
  // What a referee makes of a program that has crashed or been stopped does not count.
  const bool had_to_be_stopped = match.validation->run.stop != Stop::kNone;
  if (!outcome.Passed() && !match.referee_ended_first && !had_to_be_stopped) {
    if (outcome.verdict == Verdict::kIDLE && match.run->stop == Stop::kWaitingForInput) {
      outcome.reason =
          "waits for the referee, which waits for it: end each line and flush it, with std::endl, "
          "fflush(stdout) or print(..., flush=True)";
    }
    return outcome;
  }
  RETURN_IF_ERROR(ruling.status());
  if (!ruling->empty()) {
    outcome.verdict = Verdict::kWA;
    outcome.reason = *ruling;
    outcome.timed_out = outcome.crashed = false;
  } else if (!outcome.Passed()) {
    outcome.reason = "won the game, but then " + outcome.reason;
  }
  return outcome;
}

}  // namespace digitlab
