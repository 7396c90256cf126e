// Starts one judged program, clears up after it, and reports what it used.
//
// A child's peak memory includes that of the process that forked it, so the judge, which is large,
// cannot be the parent. A confined program cannot signal the launcher.
//
//   launcher CPU_SECONDS STACK_BYTES FILE_BYTES PROCESSES USER CONFINEMENT PROGRAM [ARGUMENT...]
//
// A 0 leaves that limit, or the user, as it is.
#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "bench/run/sandbox/launcher_guards.h"

namespace {

using digitlab::Confinement;
using digitlab::kLauncherSocket;

constexpr int kFirstProgramArgument = 7;
constexpr rlim_t kOpenFiles = 256;  // The judge looks at each.

rlim_t Number(const char* text) { return std::strtoull(text, nullptr, 10); }

[[noreturn]] void GiveUp(const char* what) {
  std::perror(what);
  _exit(127);
}

// Where the shell's hard limit is lower, the program gets all of that.
void Limit(int resource, rlim_t value) {
  rlimit limit = {};
  if (value == 0 || getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  if (setrlimit(resource, &limit) != 0) GiveUp("the program's limits cannot be set");
}

void BecomeUser(uid_t user) {
  if (user == 0) return;
  if (setgroups(0, nullptr) != 0 || setresgid(user, user, user) != 0 ||
      setresuid(user, user, user) != 0) {
    GiveUp("root's rights cannot be given up");
  }
}

std::int64_t Microseconds(const rusage& used) {
  return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 + used.ru_utime.tv_usec +
         used.ru_stime.tv_usec;
}

// What the child leaves for the launcher, in shared memory, before it becomes the program.
struct Preparation {
  int listener = -1;
  std::int64_t cpu_microseconds = 0;  // Ours, and not the program's.
};

void Confine(Confinement confinement, Preparation& preparation) {
  const bool listened_to = confinement == Confinement::kOldLandlock;
  if ((listened_to || confinement == Confinement::kLandlock) && !digitlab::EnterLandlock())
    GiveUp("Landlock cannot be entered");
  const int loaded = digitlab::LoadFilter(listened_to);
  if (loaded < 0 && confinement != Confinement::kNone) GiveUp("system calls cannot be filtered");
  if (listened_to) preparation.listener = loaded;
}

[[noreturn]] void BecomeProgram(char** argv, Preparation& preparation) {
  setsid();
  BecomeUser(static_cast<uid_t>(Number(argv[5])));
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A change of user would clear it.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // With fixed addresses, a program that reads a variable before setting it fails the same way on
  // every run.
  personality(ADDR_NO_RANDOMIZE);
  const rlimit no_core = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  Limit(RLIMIT_CPU, Number(argv[1]));
  Limit(RLIMIT_STACK, Number(argv[2]));
  Limit(RLIMIT_FSIZE, Number(argv[3]));
  Limit(RLIMIT_NPROC, Number(argv[4]));
  Limit(RLIMIT_NOFILE, kOpenFiles);
  Confine(static_cast<Confinement>(Number(argv[6])), preparation);
  rusage used = {};
  getrusage(RUSAGE_SELF, &used);
  preparation.cpu_microseconds = Microseconds(used);
  char** program = argv + kFirstProgramArgument;
  // A file that the judge has just written is busy until its other threads' children have started.
  for (int tries = 0; execv(program[0], program) != 0 && errno == ETXTBSY && tries < 500; ++tries) {
    usleep(2000);
  }
  GiveUp("the program cannot be started");
}

// If the machine runs out of memory, the kernel should end this family first.
void VolunteerForOutOfMemory() {
  if (FILE* score = std::fopen("/proc/self/oom_score_adj", "we")) {
    std::fputs("1000", score);
    std::fclose(score);
  }
}

// Returns when the program has ended, or the judge wants it stopped.
void Await(pid_t program, int child_events, int listener) {
  std::array<pollfd, 3> sources = {
      {{kLauncherSocket, POLLIN, 0}, {child_events, POLLIN, 0}, {listener, POLLIN, 0}}};
  while (poll(sources.data(), sources.size(), -1) >= 0 && sources[0].revents == 0) {
    if ((sources[2].revents & POLLIN) != 0) digitlab::AnswerAboutSignal(listener, program);
    if (sources[1].revents == 0) continue;
    signalfd_siginfo event = {};
    if (read(child_events, &event, sizeof event) < 0) return;
    siginfo_t ended = {};
    waitid(P_PID, static_cast<id_t>(program), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == program) return;
  }
}

bool IsOurChild(pid_t process) {
  std::array<char, 512> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/stat", process);
  const int file = open(text.data(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const ssize_t got = read(file, text.data(), text.size() - 1);
  close(file);
  // "PID (NAME) S PARENT", where the name may hold anything.
  const char* name_end = got > 0 ? std::strrchr(text.data(), ')') : nullptr;
  return name_end != nullptr && static_cast<pid_t>(Number(name_end + 3)) == getpid();
}

// Orphans become our children, so killing these again and again reaches the whole family.
void KillChildren() {
  if (getpid() == 1) {
    kill(-1, SIGKILL);
  } else if (DIR* processes = opendir("/proc")) {
    while (const dirent* entry = readdir(processes)) {
      const auto process = static_cast<pid_t>(Number(entry->d_name));
      if (process > 1 && IsOurChild(process)) kill(process, SIGKILL);
    }
    closedir(processes);
  }
}

digitlab::LauncherReport EndFamily(pid_t program) {
  kill(-program, SIGKILL);
  kill(program, SIGKILL);
  int status = 0;
  waitpid(program, &status, 0);
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
    if (ended > 0) continue;
    KillChildren();
    waitpid(-1, nullptr, __WALL);
  }
  rusage used = {};
  getrusage(RUSAGE_CHILDREN, &used);
  return {status, Microseconds(used), used.ru_maxrss};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc <= kFirstProgramArgument) return 2;
  VolunteerForOutOfMemory();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // So that the program cannot reach our socket through /proc.

  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  dup2(digitlab::kLauncherOutput, STDOUT_FILENO);
  close(digitlab::kLauncherOutput);
  syscall(SYS_close_range, digitlab::kLauncherOutput + 1, ~0U, 0);
  for (const int ours : {kLauncherSocket, digitlab::kLauncherFilter, digitlab::kLauncherRules})
    fcntl(ours, F_SETFD, FD_CLOEXEC);
  const int child_events = signalfd(-1, &signals, SFD_CLOEXEC);
  void* shared =
      mmap(nullptr, sizeof(Preparation), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (child_events < 0 || shared == MAP_FAILED || write(kLauncherSocket, "!", 1) != 1)
    GiveUp("launcher");
  Preparation& preparation = *static_cast<Preparation*>(shared) = {};

  // A fork, but we wait until it has become the program, and keep what it opened until then.
  const auto program =
      static_cast<pid_t>(syscall(SYS_clone, CLONE_FILES | CLONE_VFORK | SIGCHLD, 0, 0, 0, 0));
  if (program < 0) GiveUp("launcher");
  if (program == 0) BecomeProgram(argv, preparation);
  close(STDOUT_FILENO);
  Await(program, child_events, preparation.listener);
  digitlab::LauncherReport report = EndFamily(program);
  report.cpu_microseconds =
      std::max<std::int64_t>(report.cpu_microseconds - preparation.cpu_microseconds, 0);
  return write(kLauncherSocket, &report, sizeof report) == sizeof report ? 0 : 1;
}
