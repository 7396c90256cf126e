// Starts one judged program, clears up after it, and reports what it used.
//
// A child's peak memory includes that of the process that forked it, so the judge, which is large,
// cannot be the parent. Inside the sandbox this is process 1, which the program cannot signal.
//
//   launcher CPU_SECONDS STACK_BYTES FILE_BYTES PROCESSES PROGRAM [ARGUMENT...]
#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "bench/judge/sandbox/launcher.h"

namespace {

using digitlab::kLauncherSocket;

constexpr int kFirstProgramArgument = 5;

// 0 leaves the limit as it is.
void Limit(int resource, const char* text) {
  const rlim_t value = std::strtoull(text, nullptr, 10);
  const rlimit limit = {value, value};
  if (value != 0) setrlimit(resource, &limit);
}

[[noreturn]] void BecomeProgram(char** argv) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // With fixed addresses, a program that reads a variable before setting it fails the same way on
  // every run.
  personality(ADDR_NO_RANDOMIZE);
  const rlimit no_core = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  Limit(RLIMIT_CPU, argv[1]);
  Limit(RLIMIT_STACK, argv[2]);
  Limit(RLIMIT_FSIZE, argv[3]);
  Limit(RLIMIT_NPROC, argv[4]);
  char** program = argv + kFirstProgramArgument;
  // A file that the judge has just written is busy until its other threads' children have started.
  for (int tries = 0; execv(program[0], program) != 0 && errno == ETXTBSY && tries < 500; ++tries) {
    usleep(2000);
  }
  std::perror("the program cannot be started");
  _exit(127);
}

// If the machine runs out of memory, the kernel should end this family first.
void VolunteerForOutOfMemory() {
  if (FILE* score = std::fopen("/proc/self/oom_score_adj", "we")) {
    std::fputs("1000", score);
    std::fclose(score);
  }
}

// Returns when the program has ended, or the judge wants it stopped.
void Await(pid_t program, int child_events) {
  std::array<pollfd, 2> sources = {{{kLauncherSocket, POLLIN, 0}, {child_events, POLLIN, 0}}};
  while (poll(sources.data(), sources.size(), -1) >= 0 && sources[0].revents == 0) {
    signalfd_siginfo event = {};
    if (read(child_events, &event, sizeof event) < 0) return;
    siginfo_t ended = {};
    waitid(P_PID, static_cast<id_t>(program), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == program) return;
  }
}

// Orphans become our children, so killing these again and again reaches the whole family.
void KillChildren() {
  if (getpid() == 1) {
    kill(-1, SIGKILL);
  } else if (FILE* children = std::fopen("/proc/thread-self/children", "re")) {
    std::array<char, 16> word{};
    while (std::fscanf(children, "%15s", word.data()) == 1) {
      const auto child = static_cast<pid_t>(std::strtol(word.data(), nullptr, 10));
      if (child > 1) kill(child, SIGKILL);
    }
    std::fclose(children);
  }
}

digitlab::LauncherReport EndFamily(pid_t program) {
  kill(-program, SIGKILL);
  kill(program, SIGKILL);
  int status = 0;
  waitpid(program, &status, 0);
  do {
    KillChildren();
  } while (wait(nullptr) > 0);
  rusage used = {};
  getrusage(RUSAGE_CHILDREN, &used);
  const std::int64_t seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
  return {status, seconds * 1'000'000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec,
          used.ru_maxrss};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc <= kFirstProgramArgument) return 2;
  syscall(SYS_close_range, kLauncherSocket + 1, ~0U, 0);
  fcntl(kLauncherSocket, F_SETFD, FD_CLOEXEC);
  VolunteerForOutOfMemory();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // So that the program cannot reach our socket through /proc.

  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  const int child_events = signalfd(-1, &signals, SFD_CLOEXEC);

  const bool ready = child_events >= 0 && write(kLauncherSocket, "!", 1) == 1;
  const pid_t program = ready ? fork() : -1;
  if (program < 0) {
    std::perror("launcher");
    return 1;
  }
  if (program == 0) BecomeProgram(argv);
  Await(program, child_events);
  const digitlab::LauncherReport report = EndFamily(program);
  return write(kLauncherSocket, &report, sizeof report) == sizeof report ? 0 : 1;
}
