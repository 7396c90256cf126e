#include "bench/measure/contenders/confined_function.h"

#include <sched.h>

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bench/measure/contenders/failure_text.h"
#include "bench/measure/functions/callgrind.h"
#include "bench/task/problem_tests.h"
#include "common/io/number_writer.h"
#include "common/os/terminal.h"
#include "common/text/kind_words.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

bool IsOwnFault(const absl::Status& status) {
  return absl::IsAborted(status) || absl::IsDeadlineExceeded(status);
}

double SecondsIn(const HarnessMessage& done) { return static_cast<double>(done.values[0]) / 1e9; }

}  // namespace

// Cores differ, by design or by what shares them, so all the functions take their turns on one.
std::optional<int> ConfinedFunction::Core() const {
  static const int core = std::max(sched_getcpu(), 0);
  return core;
}

// A small input gets less, so that an endless loop is found soon.
std::int64_t ConfinedFunction::SecondsAllowed(std::size_t size) const {
  return size <= problem_.max_size / 5 ? 2
                                       : static_cast<std::int64_t>(arena_.TheTask().limits.seconds);
}

absl::Status ConfinedFunction::CompileAndStart() {
  ASSIGN_OR_RETURN(BuiltSubmission program, arena_.Enter(sources_));
  const std::string& failure = program_.emplace(std::move(program)).built.failure;
  if (failure.empty())
    return Explained(Start(), MakeTest(problem_, "the sample", problem_.samples.front().input));
  const bool absent = HasAny(failure, {"'::solve'", "'::play'", "'solve' in the global namespace"});
  if (!absent) return WrongAnswer("CE: " + failure);
  return WrongAnswer(absl::StrCat("CE: it has no function ", WordsFor(problem_).function,
                                  "; `digitlab export ", problem_.name,
                                  " --starter` prints one to fill in"));
}

absl::Status ConfinedFunction::Start(std::vector<std::string> command) {
  const bool watched = !command.empty();
  command.insert(command.end(),
                 {program_->built.command.front(), fresh_ && !watched ? "fresh" : "serve"});
  process_.reset();
  timing_ = false;
  ASSIGN_OR_RETURN(auto process, HarnessProcess::Start(*program_, std::move(command)));
  ASSIGN_OR_RETURN(const HarnessMessage hello, process->Request(nullptr));
  kind_ = static_cast<FunctionKind>(hello.values[0]);
  process_ = std::move(process);
  return absl::OkStatus();
}

absl::StatusOr<HarnessMessage> ConfinedFunction::Send(const HarnessMessage& request,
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
  ASSIGN_OR_RETURN(HarnessMessage done, Send(RequestFor(MessageKind::kSolve, input)));
  const std::string mismatch = Mismatch(AnswerIn(done), right);
  if (!mismatch.empty()) return WrongAnswer("WA: " + mismatch);
  return done;
}

absl::Status ConfinedFunction::PlayOnce(int size, const Ask& ask) {
  const absl::Status status =
      Send({MessageKind::kPlay, {SecondsAllowed(size), size}}, ask).status();
  return IsOwnFault(status) ? WrongAnswer(Message(status)) : status;
}

absl::Status ConfinedFunction::Try(const Test& test) {
  if (problem_.batch)
    return SolveRightly(InputNumbers(problem_, test), NumbersOfAnswer(test.answer)).status();
  ASSIGN_OR_RETURN(const auto referee, problem_.interactive->referee(test.input));
  absl::Status status;
  const Game game =
      RunGame([&](int size, const Ask& ask) { status = PlayOnce(size, ask); }, *referee);
  if (!game.Won()) status.Update(WrongAnswer(game.failure));
  return status;
}

// As a whole program, which calls the function once.
absl::Status ConfinedFunction::AskTheJudge(const Test& test) {
  process_.reset();
  program_->limits.seconds = static_cast<double>(SecondsAllowed(test.size));
  return JudgeOnOneTest(arena_, *program_, test);
}

absl::Status ConfinedFunction::Explained(const absl::Status& fault, const Test& test) {
  if (!IsOwnFault(fault)) return fault;
  // Beyond the statement, waiting for the judge's time limit too would tell nothing new.
  const bool slow = absl::IsDeadlineExceeded(fault);
  if (!slow || test.size <= problem_.max_size) RETURN_IF_ERROR(AskTheJudge(test));
  return WrongAnswer(
      Message(fault) +
      (slow ? ""
            : ". It is right when it is called only once: reset its global and static variables"));
}

absl::Status ConfinedFunction::TryTestsUpTo(std::size_t largest) {
  for (const Test& test : arena_.TheTask().plan.tests) {
    if (test.size > largest) break;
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

void ConfinedFunction::Qualify(std::size_t largest) {
  Fail(TryTestsUpTo(largest));
  if (!Fault().ok() || !fresh_) return;
  Note("note: " + Name() +
       " keeps values from one call to the next, so it is started afresh for each call, off the "
       "clock. Set its global and static variables at the start of the function");
}

Numbers ConfinedFunction::Solve(const Numbers& input) {
  if (!Fault().ok()) return {};
  // Stepping through a wrong answer is how its author finds the fault, so that is not checked.
  const auto done = traced_ ? Send(RequestFor(MessageKind::kSolve, input))
                            : SolveRightly(input, problem_.batch->reference(input));
  if (done.ok()) return AnswerIn(*done);
  Fail(Explained(done.status(), MakeTest(problem_, "this input", input)));
  return {};
}

void ConfinedFunction::Play(int size, const Ask& ask) {
  const absl::Status status = Fault().ok() ? PlayOnce(size, ask) : Fault();
  if (status.ok()) return;
  // The secret may be in a person's head, so the judge looks for a small one of its own. Its games
  // are no steps of the one that is being explained.
  if (Fault().ok() && absl::IsAborted(status))
    RecordTrace([&] { Fail(TryTestsUpTo(size)); }, SIZE_MAX);
  Fail(status);
  throw GameOver{Message(Fault())};
}

// In a new process, since the one that checked the inputs has seen them. Its first call also fills
// tables, picks the vector code, and maps the stacks of any threads.
absl::Status ConfinedFunction::StartTiming(const InputPool& pool) {
  RETURN_IF_ERROR(Start());
  if (!fresh_) RETURN_IF_ERROR(Send(RequestFor(MessageKind::kWarmUp, pool.Outsider())).status());
  RETURN_IF_ERROR(Send({MessageKind::kStartTiming, {SecondsAllowed(problem_.max_size)}}).status());
  timing_ = true;
  return absl::OkStatus();
}

absl::StatusOr<double> ConfinedFunction::TimeInputs(InputPool& pool,
                                                    const std::vector<std::size_t>& inputs,
                                                    std::int64_t calls, bool warm_up) {
  if (!process_ || !timing_) RETURN_IF_ERROR(StartTiming(pool));
  HarnessMessage request{MessageKind::kTime,
                         {SecondsAllowed(pool.Size()), calls, *Core(), warm_up, fresh_}};
  for (const std::size_t input : inputs) {
    request.bytes += RequestFor(MessageKind::kTime, pool.Inputs()[input]).bytes;
    request.values.push_back(std::ssize(request.bytes));
  }
  ASSIGN_OR_RETURN(const HarnessMessage done, Send(request));
  // Warmed up at this size, the next process may have what this one had to map.
  if (done.values[2] == 0) RETURN_IF_ERROR(StartTiming(pool));
  const std::size_t last = inputs[static_cast<std::size_t>(done.values[1]) % inputs.size()];
  if (AnswerIn(done) == pool.Answer(last)) return SecondsIn(done);
  return WrongAnswer("WA: it is right when it is checked, but not when it is timed, on " +
                     pool.Origin(last) + ". A timed call can keep nothing, even in a file");
}

// What is wrong at one size would only be found again, and slowly, at the next.
absl::StatusOr<Checked> ConfinedFunction::Check(InputPool& pool, std::size_t input) {
  RETURN_IF_ERROR(Fault());
  const Numbers& numbers = pool.Inputs()[input];
  const auto done = SolveRightly(numbers, pool.Answer(input));
  if (!done.ok()) {
    Fail(Explained(done.status(), MakeTest(problem_, pool.ShapeName(), numbers)));
    return Fault();
  }
  DifferentInputs& different = different_[&pool];
  if (different.hashes.insert(std::hash<std::string>()(BytesOf(numbers))).second)
    different.inputs.push_back(input);
  return Checked{SecondsIn(*done), static_cast<std::size_t>(done->values[1])};
}

absl::StatusOr<double> ConfinedFunction::Time(InputPool& pool, const Calls& calls) {
  DifferentInputs& different = different_.at(&pool);
  const std::vector<std::size_t>& all = different.inputs;
  std::vector<std::size_t> inputs(std::min<std::size_t>(all.size(), calls.count));
  for (std::size_t at = 0; at < inputs.size(); ++at)
    inputs[at] = all[(calls.first + at) % all.size()];
  // The first run at a size meets untouched pages, and a short one feels the others' turns.
  const bool warm_up = !std::exchange(different.timed, true) || calls.count > 1;
  const absl::StatusOr<double> seconds = TimeInputs(pool, inputs, calls.count, warm_up);
  return IsOwnFault(seconds.status()) ? WrongAnswer(Message(seconds.status())) : seconds;
}

absl::StatusOr<Counts> ConfinedFunction::Count(const InputPool& pool) {
  const Numbers& input = pool.Inputs().front();
  // The first call also fills tables, and picks the vector code.
  const Numbers warm_up = SmallOutsider(problem_);
  RETURN_IF_ERROR(Send(RequestFor(MessageKind::kSolve, warm_up)).status());
  ASSIGN_OR_RETURN(const HarnessMessage weighed, Send(RequestFor(MessageKind::kSolve, input)));

  ASSIGN_OR_RETURN(std::vector<std::string> valgrind, CallgrindCommand("digitlab_counted"));
  RETURN_IF_ERROR(Start(std::move(valgrind)));
  const auto slowly = [](HarnessMessage request) {
    request.values.front() = 600;
    return request;
  };
  if (!fresh_) RETURN_IF_ERROR(Send(slowly(RequestFor(MessageKind::kWarmUp, warm_up))).status());
  RETURN_IF_ERROR(Send(slowly(RequestFor(MessageKind::kCount, input))).status());
  RETURN_IF_ERROR(std::exchange(process_, nullptr)->Finish());
  ASSIGN_OR_RETURN(Counts counts, ReadCallgrindCounts(program_->built.home));
  counts.allocations = weighed.values[2];
  return counts;
}

}  // namespace digitlab
