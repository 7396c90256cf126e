// A list of what is allowed, so that a call which a later kernel adds is refused too. A refusal is
// ENOSYS, on which libraries fall back to an older call, as from clone3 to clone.
#include "bench/run/sandbox/system_calls.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"

namespace digitlab {
namespace {

// Left out, since they keep data where the judge cannot count it: memfd_create, System V's calls,
// extended attributes, and sendmsg, which can park an open file in a socket.
constexpr const char* kAllowedCalls =
    // Descriptors.
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile "
    "copy_file_range creat close close_range dup dup2 dup3 flock pipe pipe2 fsync fdatasync "
    "fadvise64 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait "
    "epoll_pwait eventfd2 "
    // Files.
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 getdents "
    "getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "link linkat symlink symlinkat readlink readlinkat mknod mknodat umask ftruncate "
    // Memory.
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier "
    // Processes and threads.
    "fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list "
    "rseq arch_prctl personality sched_yield sched_getaffinity sched_getparam sched_getscheduler "
    "sched_get_priority_min sched_get_priority_max getcpu getpriority getpid getppid gettid "
    "getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid getgroups setresuid "
    "setresgid getrlimit setrlimit getrusage uname sysinfo getrandom "
    // Signals that it gets, and time.
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack restart_syscall pause alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_delete nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday "
    "time times "
    // Sockets that it holds, which are all connected already.
    "shutdown sendto recvfrom getsockname getpeername getsockopt";

// Harmless inside namespaces. Under Landlock they would reach what is not the program's.
constexpr const char* kSignalCalls = "kill tkill tgkill rt_sigqueueinfo";
constexpr const char* kGroupCalls = "setsid setpgid";
constexpr const char* kCallsBeyondLandlock = "chmod fchmod fchmodat truncate utime utimes";

constexpr scmp_datum_t kNewNamespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                        CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
constexpr std::uint32_t kDoNothing = SCMP_ACT_ERRNO(0);

struct CallRules {
  scmp_filter_ctx filter;
  int error = 0;  // The first, as a negative errno.

  void Keep(int result) { error = error != 0 ? error : result; }

  void Add(std::uint32_t action, const char* names, const std::vector<scmp_arg_cmp>& when = {}) {
    for (const std::string& name : std::vector<std::string>(absl::StrSplit(names, ' '))) {
      const int call =
          seccomp_syscall_resolve_name(name.c_str());  // Negative if this CPU lacks it.
      if (call < 0) continue;
      Keep(seccomp_rule_add_array(filter, action, call, static_cast<unsigned>(when.size()),
                                  when.data()));
    }
  }

  void AllowFor(const char* names, unsigned argument, const std::vector<scmp_datum_t>& values) {
    for (const scmp_datum_t value : values)
      Add(SCMP_ACT_ALLOW, names, {{argument, SCMP_CMP_EQ, value}});
  }
};

void AddCommonRules(CallRules& rules) {
  // Another architecture has other numbers, so even its exit could not be let through.
  rules.Keep(seccomp_attr_set(rules.filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  // As a binary tree: the kernel takes a millisecond of every run to load a list.
  rules.Keep(seccomp_attr_set(rules.filter, SCMP_FLTATR_CTL_OPTIMIZE, 2));
  rules.Add(SCMP_ACT_ALLOW, kAllowedCalls);
  rules.Add(SCMP_ACT_ALLOW, "clone", {{0, SCMP_CMP_MASKED_EQ, kNewNamespaces, 0}});
  // A datagram could be sent from such a pair to any socket that has a name.
  rules.Add(SCMP_ACT_ALLOW, "socketpair",
            {{0, SCMP_CMP_EQ, AF_UNIX}, {1, SCMP_CMP_MASKED_EQ, 0xF, SOCK_STREAM}});
  rules.AllowFor("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  rules.AllowFor("prctl", 0, {PR_SET_PDEATHSIG, PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE});
  // Not F_SETOWN, by which a descriptor signals any process.
  rules.AllowFor("fcntl", 1,
                 {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK,
                  F_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ});
  // Only for itself.
  rules.AllowFor("prlimit64 sched_setaffinity", 0, {0});
  rules.Add(SCMP_ACT_ALLOW, "setpriority", {{0, SCMP_CMP_EQ, PRIO_PROCESS}, {1, SCMP_CMP_EQ, 0}});
  // Landlock does not check the fourth mode, nor before version 3 a reader's O_TRUNC.
  for (const auto& [name, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    rules.Add(SCMP_ACT_ALLOW, name, {{flags, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_RDONLY}});
    rules.Add(SCMP_ACT_ALLOW, name, {{flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_WRONLY}});
    rules.Add(SCMP_ACT_ALLOW, name, {{flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_RDWR}});
  }
  // It can reserve room past the limit on a file's size. On this error, the C library writes.
  rules.Add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
}

void AddRulesFor(Confinement confinement, CallRules& rules) {
  rules.Add(confinement == Confinement::kOldLandlock ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW,
            kSignalCalls);
  if (confinement == Confinement::kNone || confinement == Confinement::kBubblewrap) {
    for (const char* names : {kGroupCalls, kCallsBeyondLandlock, "utimensat"})
      rules.Add(SCMP_ACT_ALLOW, names);
    return;
  }
  // So all that it starts stays in one process group, which one signal ends.
  rules.Add(kDoNothing, kGroupCalls);
  rules.Add(SCMP_ACT_ERRNO(EPERM), kCallsBeyondLandlock);
  rules.Add(SCMP_ACT_ERRNO(EPERM), "utimensat", {{1, SCMP_CMP_NE, 0}});
  rules.Add(kDoNothing, "utimensat", {{1, SCMP_CMP_EQ, 0}});  // On an open file, as `touch` does.
}

}  // namespace

absl::Status WriteSystemCallFilter(int descriptor, Confinement confinement) {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                      seccomp_release);
  CallRules rules = {filter.get()};
  AddCommonRules(rules);
  AddRulesFor(confinement, rules);
  if (rules.error == 0) rules.Keep(seccomp_export_bpf(filter.get(), descriptor));
  if (rules.error == 0) return absl::OkStatus();
  return absl::UnimplementedError(std::string("cannot make the filter of system calls: ") +
                                  std::strerror(-rules.error));
}

}  // namespace digitlab
