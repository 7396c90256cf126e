// The program round one solve or play. C++14.
//
//   program          reads and prints as an export does, for the judge
//   program serve    does what digitlab asks: see messages.h
//   program fresh    the same, with each checked call in a copy of the process that has made none
//
// It is linked with --wrap=main, so a main() in the submitted file is never called.
#include "bench/measure/functions/assets/harness.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

#include "bench/measure/functions/assets/timed_calls.h"
#include "common/model/trace_event.h"
#include "common/os/weighing_new.h"
#include "common/threads.h"

#ifdef DIGITLAB_TRACING
#include "common/model/event_maker.cc"
#endif

namespace digitlab {
namespace {

constexpr int kSocket = 100;

Adopted function;
bool fresh = false;

// Before the submitted file's globals are made, since they may reopen standard input.
__attribute__((constructor(101))) void TakeTheSocket(int argc) {
  if (argc < 2) return;
  KeepFreedMemory();
  dup2(STDIN_FILENO, kSocket);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
}

void Send(const HarnessMessage& message) {
  if (!SendMessage(kSocket, message)) _exit(0);
}

Input InputFrom(const std::string& bytes) {
  return InputFrom(function, bytes.data(), bytes.size());
}

template <typename Run>
void Call(std::int64_t seconds, Run run) {
  const pid_t copy = fresh ? fork() : 0;
  if (copy != 0) {
    int status = 0;
    if (waitpid(copy, &status, 0) == copy && status == 0) return;
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    _exit(1);
  }
  AllowSeconds(seconds);
  run();
  if (fresh) _exit(0);
}

void Check(const Input& input) {
  Answer answer;
  HeapScale heap;
  const std::int64_t time =
      NanosecondsToRun([&] { heap = WeighHeap([&] { answer = Solve(function, input); }); });
  Send({MessageKind::kDone,
        {time, heap.peak, static_cast<std::int64_t>(heap.allocations)},
        answer.Bytes()});
}

void Play(int size) {
  struct Over {};
  const Ask ask = [](const std::string& query) {
    Send({MessageKind::kQuery, {}, query});
    HarnessMessage reply{};
    if (!ReceiveMessage(kSocket, reply)) _exit(0);
    if (reply.values[0] == 0) throw Over{};
    return static_cast<int>(reply.values[0]);
  };
  const std::int64_t time = NanosecondsToRun([&] {
    try {
      function.play(size, ask);
    } catch (const Over&) {  // NOLINT(bugprone-empty-catch)
    }
  });
  Send({MessageKind::kDone, {time}, {}});
}

int AskTheJudge(const std::string& query) {
  std::printf("%s\n", query.c_str());
  std::fflush(stdout);
  int reply = 0;
  if (std::scanf("%d", &reply) != 1 || reply == 0) _exit(0);
  return reply;
}

void RunAsProgram() {
  std::string text;
  if (function.solve_text != nullptr) {
    for (int letter = std::getchar(); letter != EOF; letter = std::getchar())
      text += static_cast<char>(letter);
    const std::string answer = Solve(function, InputFrom(text)).Bytes();
    std::fwrite(answer.data(), 1, answer.size(), stdout);
    return;
  }
  int size = 0;
  if (std::scanf("%d", &size) != 1) return;
  if (function.play != nullptr) return function.play(size, AskTheJudge);
  Input input{Numbers(size), ""};
  for (Number& number : input.numbers) {
    if (std::scanf("%u", &number) != 1) return;
  }
  const Answer answer = Solve(function, input);
  const char* gap = "";
  for (const Number number : answer.numbers) {
    std::printf("%s%u", gap, number);
    gap = " ";
  }
  std::printf("\n");
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): digitlab's own Emit keeps the event.
void Emit(TraceEvent event) { SendMessage(kSocket, EventMessage(event)); }

// A confined function is timed and counted on one core, so one thread takes every task.
void ShareOut(std::size_t tasks, const std::function<void(std::size_t)>& work) {
  for (std::size_t task = 0; task < tasks; ++task) work(task);
}

void ShareOutWithTurns(std::size_t tasks,
                       const std::function<void(std::size_t, const InTurn&)>& work) {
  ShareOut(tasks, [&](std::size_t task) { work(task, [](const auto& step) { step(); }); });
}

// Valgrind is told this name.
extern "C" __attribute__((noinline)) void digitlab_counted(const void* input) {
  Solve(function, *static_cast<const Input*>(input));
  asm volatile("");  // Or the call above would become a jump, and never return here.
}

extern "C" int __wrap_main(int argc, char** argv) {
  function = AdoptedFunction();
  if (argc < 2) {
    RunAsProgram();
    return 0;
  }
  fresh = std::strcmp(argv[1], "fresh") == 0;
  FunctionKind kind = function.play != nullptr ? FunctionKind::kStrategy : FunctionKind::kNumbers;
  if (function.solve_text != nullptr) kind = FunctionKind::kText;
  Send({MessageKind::kDone, {static_cast<std::int64_t>(kind)}, {}});

  for (HarnessMessage asked{}; ReceiveMessage(kSocket, asked);) {
    if (asked.kind == MessageKind::kStartTiming) {
      ServeTimeOrders(function, kSocket);
      _exit(0);
    } else if (asked.kind == MessageKind::kPlay) {
      Call(asked.values[0], [&] { Play(static_cast<int>(asked.values[1])); });
    } else if (asked.kind == MessageKind::kSolve) {
      Call(asked.values[0], [&] { Check(InputFrom(asked.bytes)); });
    } else {
      const Input input = InputFrom(asked.bytes);
      if (asked.kind == MessageKind::kCount) digitlab_counted(&input);
      if (asked.kind == MessageKind::kWarmUp) Solve(function, input);
      Send({MessageKind::kDone, {}, {}});
      if (asked.kind == MessageKind::kCount) return 0;
    }
  }
  return 0;
}

}  // namespace digitlab
