// The program round one solve or play. C++14.
//
//   program          reads and prints as an export does, for the judge
//   program serve    does what digitlab asks: see messages.h
//   program fresh    the same, with each call in a copy of the process that has made none
//
// It is linked with --wrap=main, so a main() in the submitted file is never called.
#include "bench/measure/functions/assets/harness.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include "bench/measure/functions/assets/messages.h"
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
  dup2(STDIN_FILENO, kSocket);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
}

void Send(const HarnessMessage& message) {
  if (!SendMessage(kSocket, message)) _exit(0);
}

struct Input {
  Numbers numbers;
  std::string text;  // With its padding.
};

Input InputFrom(const std::string& bytes) {
  if (function.solve_text == nullptr) return {NumbersIn(bytes), ""};
  return {{}, bytes + std::string(kPadding, '\0')};
}

// With a `printed`, it keeps the answer there.
void Solve(const Input& input, std::string* printed) {
  if (function.solve_text != nullptr) {
    const std::unique_ptr<char[]> out(
        new char[input.text.size()]);  // NOLINT(modernize-avoid-c-arrays): a vector would fill it.
    char* end = function.solve_text(input.text.data(), &input.text[input.text.size() - kPadding],
                                    out.get());
    if (printed != nullptr && end != nullptr) printed->assign(out.get(), end);
    return;
  }
  const Numbers answer = function.solve != nullptr ? function.solve(input.numbers)
                                                   : function.solve_copy(input.numbers);
  ThisThreadsScale().weighing = false;
  if (printed != nullptr) *printed = BytesOf(answer);
}

std::int64_t CpuNanoseconds() {
  rusage used = {};
  getrusage(RUSAGE_SELF, &used);
  return ((used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 + used.ru_utime.tv_usec +
          used.ru_stime.tv_usec) *
         1000;
}

// CPU time, unless the run was too short for that clock.
template <typename Run>
std::int64_t NanosecondsToRun(Run run) {
  const std::int64_t cpu_start = CpuNanoseconds();
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::int64_t wall =
      std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
  const std::int64_t cpu = CpuNanoseconds() - cpu_start;
  return cpu > 0 && cpu < wall ? cpu : wall;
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
  const itimerval limit = {{0, 0}, {seconds, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
  run();
  if (fresh) _exit(0);
}

void Check(const Input& input) {
  HarnessMessage done{MessageKind::kDone, {}, {}};
  HeapScale heap;
  const std::int64_t time =
      NanosecondsToRun([&] { heap = WeighHeap([&] { Solve(input, &done.bytes); }); });
  done.values = {time, heap.peak, static_cast<std::int64_t>(heap.allocations)};
  Send(done);
}

void Time(const std::vector<Input>& inputs, const std::vector<std::int64_t>& asked) {
  // Shared, so that a copy of the process can add to it.
  static auto* total = static_cast<std::int64_t*>(
      mmap(nullptr, 8, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(asked[5], &core);
  sched_setaffinity(0, sizeof core, &core);
  const Input* pool = &inputs[asked[1]];
  const std::int64_t size = asked[2];
  const std::int64_t each = fresh ? 1 : asked[4];
  *total = 0;
  for (std::int64_t done = 0; done < asked[4]; done += each) {
    Call(asked[0], [&] {
      std::int64_t at = (asked[3] + done) % size;
      // The other approaches have had the caches since its last turn, which a short run would feel.
      if (each > 1) Solve(pool[(at + size - 1) % size], nullptr);
      *total += NanosecondsToRun([&] {
        for (std::int64_t solved = 0; solved < each; ++solved) {
          Solve(pool[at], nullptr);
          if (++at == size) at = 0;
        }
      });
    });
  }
  Send({MessageKind::kDone, {*total}, {}});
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
    std::string answer;
    Solve(InputFrom(text), &answer);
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
  Solve(input, &text);
  const char* gap = "";
  for (const Number number : NumbersIn(text)) {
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
  Solve(*static_cast<const Input*>(input), nullptr);
  asm volatile("");  // Or the call above would become a jump, and never return here.
}

extern "C" int __wrap_main(int argc, char** argv) {
  function = AdoptedFunction();
  if (argc < 2) {
    RunAsProgram();
    return 0;
  }
  fresh = std::strcmp(argv[1], "fresh") == 0;
  KeepFreedMemory();
  FunctionKind kind = function.play != nullptr ? FunctionKind::kStrategy : FunctionKind::kNumbers;
  if (function.solve_text != nullptr) kind = FunctionKind::kText;
  Send({MessageKind::kDone, {static_cast<std::int64_t>(kind)}, {}});

  std::vector<Input> inputs;
  for (HarnessMessage asked{}; ReceiveMessage(kSocket, asked);) {
    if (asked.kind == MessageKind::kTime) {
      Time(inputs, asked.values);
    } else if (asked.kind == MessageKind::kPlay) {
      Call(asked.values[0], [&] { Play(static_cast<int>(asked.values[1])); });
    } else if (asked.kind == MessageKind::kSolve) {
      inputs.push_back(InputFrom(asked.bytes));
      Call(asked.values[0], [&] { Check(inputs.back()); });
    } else {
      const Input input = InputFrom(asked.bytes);
      if (asked.kind == MessageKind::kCount) digitlab_counted(&input);
      if (asked.kind == MessageKind::kWarmUp) Solve(input, nullptr);
      Send({MessageKind::kDone, {}, {}});
      if (asked.kind == MessageKind::kCount) return 0;
    }
  }
  return 0;
}

}  // namespace digitlab
