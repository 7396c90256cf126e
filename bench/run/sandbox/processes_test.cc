// What a judged program can do to processes, its own and others. All here are the test's own.
#include <sys/resource.h>

#include <future>
#include <thread>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "bench/run/sandbox/process_tree.h"
#include "bench/run/sandbox/sandbox_testing.h"
#include "common/os/descriptor.h"

namespace digitlab {
namespace {

bool AnyProcessMentions(const std::string& mark) {
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    if (Contains(ReadFile(entry.path() / "cmdline", 100'000).value_or(""), mark)) return true;
  }
  return false;
}

// The other process starts in the same home, so that it has the same user.
TEST_CASE("a program can neither signal nor read another process") {
  const Sandbox& sandbox = EachConfinement();
  const Home home = Unwrap(Home::Make());
  Channel socket = Unwrap(MakeSocketPair());
  const Channel said = Unwrap(MakePipe());
  const int out = said.writer.Get();
  const pid_t launcher =
      Unwrap(NoSandbox().Spawn(home, {{"/bin/bash", "-c", "echo -n $$; exec sleep 60"}},
                               {out, out, out, socket.writer.Get()}));
  std::array<char, 32> number = {};
  REQUIRE(read(said.reader.Get(), number.data(), number.size() - 1) > 0);
  const std::string other = number.data();
  for (const std::string& attempt :
       {"kill -0 " + other, "kill -0 -- -" + other, "grep sleep /proc/" + other + "/cmdline"}) {
    INFO(attempt);
    CHECK(RunShell(NoSandbox(), home, attempt).Succeeded());
    CHECK(!RunShell(sandbox, home, attempt).Succeeded());
  }
  CHECK(RunShell(sandbox, home, "kill -KILL $PPID; sleep 0.1; exit 7").exit_status == 7);
  socket.reader.Close();
  AwaitExitStatus(launcher);
}

TEST_CASE("the kernel's limit on processes leaves a run room, whatever else its user has") {
  const Home home = Unwrap(Home::Make());
  const Sandbox& sandbox = EachSandbox();
  std::promise<void> done;
  std::vector<std::jthread> crowd;
  const absl::Cleanup release = [&] { done.set_value(); };
  for (const auto end = done.get_future().share(); crowd.size() < RunLimits().processes;)
    crowd.emplace_back([end] { end.wait(); });
  const RunResult run = RunShell(sandbox, home, "timeout 9 true && ulimit -u >&2");
  CHECK(run.Succeeded());
  CHECK(std::stoul(run.errors) < 20'000);
}

TEST_CASE("nothing that a program starts survives its run") {
  Sitting sitting = OneNumberIn(EachSandbox());
  const std::string mark = absl::StrCat("987.", getpid());
  const std::string nap = "sleep " + mark;
  CheckVerdict(sitting.Judge(ShellProgram(nap + " & (setsid " + nap + " &); sleep 0.1; echo 1")),
               "AC");
  CHECK(!AnyProcessMentions(mark));
  CheckVerdict(sitting.Judge(ShellProgram("for i in {1..80}; do " + nap + " & done; wait")), "RE",
               "more than 64 processes");
  CHECK(!AnyProcessMentions(mark));
}

TEST_CASE("a family is found without the kernel's lists of children") {
  const Channel input = Unwrap(MakePipe());
  Channel hold = Unwrap(MakePipe());
  const pid_t shell = Unwrap(StartProcess(
      {.arguments = {"bash", "-c", "(echo; read) | (read; echo; cat)"},
       .descriptors = {{STDIN_FILENO, hold.reader.Get()}, {STDOUT_FILENO, input.writer.Get()}}}));
  char started = 0;
  REQUIRE(read(input.reader.Get(), &started, 1) == 1);
  CHECK(SampleTree(shell, 0, false).threads >= 3);
  CHECK(SampleTree(shell, 1, false).total_bytes > 0);
  CHECK(SampleTree(shell, 3, false).threads == 0);
  hold.writer.Close();
  AwaitExitStatus(shell);
}

TEST_CASE("a stack beyond the hard limit becomes all that the limit allows") {
  const Sandbox& sandbox = EachSandbox();
  const Home home = Unwrap(Home::Make());
  const pid_t copy = fork();  // A hard limit cannot be raised again.
  if (copy == 0) {
    const rlimit low = {4 << 20, 6 << 20};
    const bool lowered = setrlimit(RLIMIT_STACK, &low) == 0;
    _exit(lowered && RunShell(sandbox, home, "ulimit -s >&2").errors == "6144\n" ? 0 : 1);
  }
  CHECK(AwaitExitStatus(copy) == 0);
}

}  // namespace
}  // namespace digitlab
