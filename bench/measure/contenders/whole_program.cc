#include "bench/measure/contenders/whole_program.h"

#include <utility>

#include "bench/judge/grading/judging.h"
#include "bench/measure/contenders/failure_text.h"

namespace digitlab {
namespace {

// Passes a program's queries to `ask`. That ends a game by throwing, which must wait until the
// program has ended too.
class AskingReferee : public Referee {
 public:
  AskingReferee(int size, const Ask& ask) : size_(size), ask_(ask) {}

  int Size() const override { return size_; }
  std::string Secret() const override { return ""; }

  absl::StatusOr<int> Reply(std::string_view query) override {
    try {
      return ask_(std::string(query));
    } catch (const GameOver& over) {
      if (over.failure.empty()) return 0;
      return BadInput(over.failure);
    }
  }

 private:
  int size_;
  const Ask& ask_;
};

}  // namespace

void WholeProgram::Build() {
  absl::StatusOr<BuiltSubmission> built = arena_.Enter(sources_);
  if (!built.ok()) return Fail(built.status());
  const std::string& failure = program_.emplace(*std::move(built)).built.failure;
  if (!failure.empty()) Fail(WrongAnswer("CE: " + failure));
}

void WholeProgram::Adopt(std::vector<std::string> command, const Sandbox& sandbox) {
  absl::StatusOr<Home> home = Home::Make();
  if (!home.ok()) return Fail(home.status());
  const Task& task = arena_.TheTask();
  program_.emplace(BuiltSubmission{
      task, sandbox, sources_, {*std::move(home), std::move(command)}, task.limits});
}

absl::StatusOr<Judgement> WholeProgram::Judge() {
  return JudgeBuilt(arena_, arena_.TheTask().plan, *program_);
}

// A program can be right on the one input that is timed, and still be wrong.
absl::Status WholeProgram::TryEveryTest() {
  const Task& task = arena_.TheTask();
  for (const Test& test : task.plan.tests) {
    ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*program_, test));
    if (outcome.Passed()) continue;
    if (!outcome.timed_out) RETURN_IF_ERROR(JudgeOnOneTest(arena_, *program_, test));
    return WrongAnswer(FailureOn(task, test, outcome));
  }
  return absl::OkStatus();
}

void WholeProgram::Qualify(std::size_t /*largest*/) { Fail(TryEveryTest()); }

absl::StatusOr<Checked> WholeProgram::Check(InputPool& pool, std::size_t /*input*/) {
  RETURN_IF_ERROR(Fault());
  ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*program_, pool.OnlyTest()));
  if (outcome.Passed()) return Checked{outcome.cpu_seconds};
  return WrongAnswer(FailureOn(arena_.TheTask(), pool.OnlyTest(), outcome));
}

// Every answer is checked.
absl::StatusOr<double> WholeProgram::Time(InputPool& pool, const Calls& calls) {
  double seconds = 0;
  for (std::int64_t call = 0; call < calls.count; ++call) {
    ASSIGN_OR_RETURN(const Checked run, Check(pool, 0));
    seconds += run.seconds;
  }
  return seconds;
}

void WholeProgram::Play(int size, const Ask& ask) {
  if (!Fault().ok()) throw GameOver{Message(Fault())};
  AskingReferee referee(size, ask);
  const absl::StatusOr<Outcome> outcome = TryGame(*program_, referee);
  Fail(outcome.status());
  if (!outcome.ok()) throw GameOver{Message(Fault())};
  ChargeSeconds(outcome->cpu_seconds);
  throw GameOver{outcome->Passed() ? "" : VerdictName(outcome->verdict) + (": " + outcome->reason)};
}

}  // namespace digitlab
