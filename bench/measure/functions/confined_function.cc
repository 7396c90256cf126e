#include "bench/measure/functions/confined_function.h"

#include <sched.h>

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bench/measure/functions/callgrind.h"
#include "bench/measure/programs/failure_text.h"
#include "bench/measure/programs/stand_in.h"
#include "common/io/number_writer.h"
#include "common/model/extend.h"
#include "common/text/kind_words.h"

namespace digitlab {
namespace {

bool IsOwnFault(const absl::Status& status) {
  return absl::IsAborted(status) || absl::IsDeadlineExceeded(status);
}

// Cores differ, by design or by what shares them, so all the functions take their turns on one.
int TimingCore() {
  static const int core = std::max(sched_getcpu(), 0);
  return core;
}

double SecondsIn(const HarnessMessage& done) { return static_cast<double>(done.values[0]) / 1e9; }

}  // namespace

// A small input gets less, so that an endless loop is found soon.
std::int64_t ConfinedFunction::SecondsAllowed(std::size_t size) const {
  return size <= Task().max_size / 5 ? 2 : static_cast<std::int64_t>(arena_.TestLimits().seconds);
}

absl::Status ConfinedFunction::Build() {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena_.Enter(sources_));
  const std::string& failure = program_.emplace(std::move(program)).built.failure;
  if (failure.empty())
    return Explained(Start(), MakeTest(Task(), "the sample", Task().samples.front().input));
  const bool absent = failure.find("'::solve'") != std::string::npos ||
                      failure.find("'::play'") != std::string::npos;
  if (!absent) return WrongAnswer("CE: " + failure);
  return WrongAnswer(absl::StrCat("CE: it has no function ", WordsFor(Task()).function,
                                  "; `digitlab export ", Task().name,
                                  " --starter` prints one to fill in"));
}

absl::Status ConfinedFunction::Start(std::vector<std::string> command) {
  const bool watched = !command.empty();
  Extend(command, {program_->built.command.front(), fresh_ && !watched ? "fresh" : "serve"});
  process_.reset();
  timing_ = false;
  ASSIGN_OR_RETURN(auto process, HarnessProcess::Start(*program_, std::move(command)));
  ASSIGN_OR_RETURN(const HarnessMessage hello, process->Request(nullptr));
  kind_ = static_cast<FunctionKind>(hello.values[0]);
  process_ = std::move(process);
  return absl::OkStatus();
}

absl::StatusOr<HarnessMessage> ConfinedFunction::Call(const HarnessMessage& request,
                                                      const Ask& ask) {
  if (!process_ || (timing_ && request.kind != MessageKind::kTime)) RETURN_IF_ERROR(Start());
  absl::StatusOr<HarnessMessage> done = process_->Request(&request, ask);
  if (!done.ok()) process_.reset();
  return done;
}

HarnessMessage ConfinedFunction::RequestFor(MessageKind kind, const Numbers& input) const {
  return {kind,
          {SecondsAllowed(input.size())},
          kind_ == FunctionKind::kText ? InputText(input) : BytesOf(input)};
}

Numbers ConfinedFunction::AnswerIn(const HarnessMessage& done) const {
  return kind_ == FunctionKind::kText ? NumbersOfAnswer(done.bytes)
                                      : NumbersIn(done.bytes.data(), done.bytes.size());
}

absl::StatusOr<HarnessMessage> ConfinedFunction::SolveRightly(const Numbers& input,
                                                              const Numbers& right) {
  ASSIGN_OR_RETURN(HarnessMessage done, Call(RequestFor(MessageKind::kSolve, input)));
  const std::string mismatch = Mismatch(AnswerIn(done), right);
  if (!mismatch.empty()) return WrongAnswer("WA: " + mismatch);
  return done;
}

absl::Status ConfinedFunction::Play(int size, const Ask& ask) {
  const absl::Status status =
      Call({MessageKind::kPlay, {SecondsAllowed(size), size}}, ask).status();
  return IsOwnFault(status) ? WrongAnswer(Message(status)) : status;
}

absl::Status ConfinedFunction::Try(const Test& test) {
  if (Task().batch) return SolveRightly(test.input, test.answer).status();
  ASSIGN_OR_RETURN(const auto referee, Task().interactive->referee(SecretText(test.input)));
  absl::Status status;
  const StandIn stand_in =
      StandInToPlay([&](int size, const Ask& ask) { status = Play(size, ask); });
  const Game game = RunGame(stand_in.entry.play, *referee);
  if (!game.Won()) status.Update(WrongAnswer(game.failure));
  return status;
}

// As a whole program, which calls the function once.
absl::Status ConfinedFunction::AskTheJudge(const Test& test) {
  process_.reset();
  program_->limits.seconds = static_cast<double>(SecondsAllowed(test.input.size()));
  return JudgeOnOneTest(arena_, *program_, test);
}

absl::Status ConfinedFunction::Explained(const absl::Status& fault, const Test& test) {
  if (!IsOwnFault(fault)) return fault;
  // Beyond the statement, waiting for the judge's time limit too would tell nothing new.
  const bool slow = absl::IsDeadlineExceeded(fault);
  if (!slow || test.input.size() <= Task().max_size) RETURN_IF_ERROR(AskTheJudge(test));
  return WrongAnswer(
      Message(fault) +
      (slow ? ""
            : ". It is right when it is called only once: reset its global and static variables"));
}

absl::Status ConfinedFunction::Qualify(const TestPlan& plan, std::size_t largest) {
  for (const Test& test : plan.tests) {
    if (test.input.size() > largest) break;
    absl::Status fault = Try(test);
    if (IsOwnFault(fault) && !fresh_) {
      RETURN_IF_ERROR(AskTheJudge(test));
      fresh_ = true;
      fault = Try(test);
    }
    RETURN_IF_ERROR(Explained(fault, test));
  }
  process_.reset();  // The tests' memory would stay with it.
  return absl::OkStatus();
}

absl::StatusOr<Numbers> ConfinedFunction::Solve(const Numbers& input, bool checked) {
  const Test test = MakeTest(Task(), "this input", input);
  const auto done =
      checked ? SolveRightly(input, test.answer) : Call(RequestFor(MessageKind::kSolve, input));
  if (done.ok()) return AnswerIn(*done);
  return Explained(done.status(), test);
}

// In a new process, since the one that checked the inputs has seen them. Its first call also fills
// tables, picks the vector code, and maps the stacks of any threads.
absl::Status ConfinedFunction::StartTiming(const InputPool& pool) {
  RETURN_IF_ERROR(Start());
  if (!fresh_) RETURN_IF_ERROR(Call(RequestFor(MessageKind::kWarmUp, pool.Outsider())).status());
  RETURN_IF_ERROR(Call({MessageKind::kStartTiming, {SecondsAllowed(Task().max_size)}}).status());
  timing_ = true;
  return absl::OkStatus();
}

absl::StatusOr<double> ConfinedFunction::Time(InputPool& pool,
                                              const std::vector<std::size_t>& inputs,
                                              std::int64_t calls, bool warm_up) {
  if (!process_ || !timing_) RETURN_IF_ERROR(StartTiming(pool));
  HarnessMessage request{MessageKind::kTime,
                         {SecondsAllowed(pool.Size()), calls, TimingCore(), warm_up, fresh_}};
  for (const std::size_t input : inputs) {
    request.bytes += RequestFor(MessageKind::kTime, pool.Inputs()[input]).bytes;
    request.values.push_back(std::ssize(request.bytes));
  }
  ASSIGN_OR_RETURN(const HarnessMessage done, Call(request));
  // Warmed up at this size, the next process may have what this one had to map.
  if (done.values[2] == 0) RETURN_IF_ERROR(StartTiming(pool));
  const std::size_t last = inputs[static_cast<std::size_t>(done.values[1]) % inputs.size()];
  if (AnswerIn(done) == pool.Answer(last)) return SecondsIn(done);
  return WrongAnswer("WA: it is right when it is checked, but not when it is timed, on " +
                     pool.Origin(last) + ". A timed call can keep nothing, even in a file");
}

Case ConfinedFunction::CaseOn(const std::string& name, InputPool& pool) {
  Case made =
      BlankCase(Task(), {name, TimedScope(), pool.ShapeName(), pool.Size()}, pool.Inputs().size());
  // A pool of tiny inputs may hold one twice, and the second call could remember the first.
  struct Different {
    std::set<std::size_t> hashes;
    std::vector<std::size_t> inputs;
    bool timed = false;
  };
  const auto different = std::make_shared<Different>();
  made.check = [this, &pool, different](std::size_t input) -> absl::StatusOr<Checked> {
    const Numbers& numbers = pool.Inputs()[input];
    const auto done = SolveRightly(numbers, pool.Answer(input));
    if (!done.ok()) return Explained(done.status(), MakeTest(Task(), pool.ShapeName(), numbers));
    if (different->hashes.insert(std::hash<std::string>()(BytesOf(numbers))).second)
      different->inputs.push_back(input);
    return Checked{SecondsIn(*done), static_cast<std::size_t>(done->values[1])};
  };
  made.time = [this, &pool, different](std::size_t first, std::int64_t calls) {
    const std::vector<std::size_t>& all = different->inputs;
    std::vector<std::size_t> inputs(std::min<std::size_t>(all.size(), calls));
    for (std::size_t at = 0; at < inputs.size(); ++at) inputs[at] = all[(first + at) % all.size()];
    // The first run at a size meets untouched pages, and a short one feels the others' turns.
    const bool warm_up = !std::exchange(different->timed, true) || calls > 1;
    const absl::StatusOr<double> seconds = Time(pool, inputs, calls, warm_up);
    return IsOwnFault(seconds.status()) ? WrongAnswer(Message(seconds.status())) : seconds;
  };
  return made;
}

absl::StatusOr<Counts> ConfinedFunction::Count(const Numbers& input) {
  // The first call also fills tables, and picks the vector code.
  const Numbers warm_up = SmallOutsider(Task());
  RETURN_IF_ERROR(Call(RequestFor(MessageKind::kSolve, warm_up)).status());
  ASSIGN_OR_RETURN(const HarnessMessage weighed, Call(RequestFor(MessageKind::kSolve, input)));

  ASSIGN_OR_RETURN(std::vector<std::string> valgrind, CallgrindCommand("digitlab_counted"));
  RETURN_IF_ERROR(Start(std::move(valgrind)));
  const auto slowly = [](HarnessMessage request) {
    request.values.front() = 600;
    return request;
  };
  if (!fresh_) RETURN_IF_ERROR(Call(slowly(RequestFor(MessageKind::kWarmUp, warm_up))).status());
  RETURN_IF_ERROR(Call(slowly(RequestFor(MessageKind::kCount, input))).status());
  RETURN_IF_ERROR(std::exchange(process_, nullptr)->Finish());
  ASSIGN_OR_RETURN(Counts counts, ReadCallgrindCounts(program_->built.home));
  counts.allocations = weighed.values[2];
  return counts;
}

}  // namespace digitlab
