#include "bench/measure/functions/harness_process.h"

#include <csignal>
#include <exception>

#include "absl/strings/str_cat.h"
#include "bench/measure/timing/timer.h"

namespace digitlab {
namespace {

constexpr std::int64_t kStartSeconds = 10;

}  // namespace

absl::StatusOr<std::unique_ptr<HarnessProcess>> HarnessProcess::Start(
    BuiltSubmission& program, std::vector<std::string> command) {
  RETURN_IF_ERROR(program.built.home.RenewBox());
  ASSIGN_OR_RETURN(Channel socket, MakeSocketPair());
  ASSIGN_OR_RETURN(Channel halt, MakePipe());
  std::unique_ptr<HarnessProcess> process(
      new HarnessProcess(program, std::move(socket), std::move(halt)));
  Launch launch = LaunchFor(program, 0);
  launch.command = std::move(command);
  // A checkpoint would undo a late look-up of a function, and what the kernel writes for rseq.
  launch.environment.insert(launch.environment.end(),
                            {"LD_BIND_NOW=1", "GLIBC_TUNABLES=glibc.pthread.rseq=0"});
  // It lasts for many requests, each with its own limit on time.
  launch.limits.cpu_seconds = launch.limits.asleep_seconds = 1e6;
  process->watch_ = std::thread([it = process.get(), launch] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);  // Ctrl-C has to wake the main thread.
    const int far_end = it->socket_.writer.Get();
    it->run_ = RunProgram(it->program_.sandbox, it->program_.built.home, launch,
                          {.input = far_end,
                           .heard = it->halt_.reader.Get(),
                           .listener = [](std::string_view /*text*/) { return false; }});
    shutdown(far_end, SHUT_RDWR);
  });
  return process;
}

HarnessProcess::~HarnessProcess() { Halt(); }

void HarnessProcess::Halt() {
  if (!watch_.joinable()) return;
  WriteAll(halt_.writer.Get(), "!", "a pipe").IgnoreError();
  watch_.join();
}

absl::Status HarnessProcess::Finish() {
  if (watch_.joinable()) watch_.join();
  return run_.ok() && run_->Succeeded() ? absl::OkStatus() : WhyItEnded(false, 0);
}

absl::Status HarnessProcess::WhyItEnded(bool gave_up, std::int64_t seconds) {
  Halt();
  RETURN_IF_ERROR(run_.status());
  if (gave_up || run_->signal == SIGPROF) {
    return absl::DeadlineExceededError(
        absl::StrCat("TLE: it did not return within ", seconds, " s"));
  }
  const Outcome outcome = JudgeEnding(program_, *run_);
  if (outcome.Passed()) return WrongAnswer("RE: it ended the program, where it should return");
  return WrongAnswer(absl::StrCat(VerdictName(outcome.verdict), ": ", outcome.reason));
}

absl::StatusOr<HarnessMessage> HarnessProcess::Request(const HarnessMessage* request,
                                                       const Ask& ask) {
  const int socket = socket_.reader.Get();
  const std::int64_t seconds = request != nullptr ? request->values.front() : kStartSeconds;
  // The harness limits its own CPU time. This is for a function that sleeps.
  const timeval patience = {3 * seconds + 2, 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(socket, SOL_SOCKET, option, &patience, sizeof patience);

  // `ask` ends a game by throwing, and the harness has to hear of that first.
  std::exception_ptr game_over;
  const auto reply_to = [&](const std::string& query) {
    try {
      return game_over || !ask ? 0 : ask(query);
    } catch (...) {
      game_over = std::current_exception();
      return 0;
    }
  };
  errno = 0;
  bool alive = request == nullptr || SendMessage(socket, *request);
  for (HarnessMessage heard{}; alive && ReceiveMessage(socket, heard);) {
    if (heard.kind == MessageKind::kQuery) {
      alive = SendMessage(socket, {MessageKind::kReply, {reply_to(heard.bytes)}});
    } else if (heard.kind == MessageKind::kEvent) {
      Emit(EventIn(heard));
    } else {
      heard.values.resize(3);
      if (request != nullptr) ChargeSeconds(static_cast<double>(heard.values[0]) / 1e9);
      if (game_over) std::rethrow_exception(game_over);
      return heard;
    }
    errno = 0;
  }
  return WhyItEnded(errno == EAGAIN, seconds);
}

}  // namespace digitlab
