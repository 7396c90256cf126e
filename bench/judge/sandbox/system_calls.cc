// A list of what is allowed, so that a call which a later kernel adds is refused too. A refusal is
// ENOSYS, on which libraries fall back to an older call, as from clone3 to clone.
#include "bench/judge/sandbox/system_calls.h"

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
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
    "copy_file_range open openat creat close close_range dup dup2 dup3 fcntl flock pipe pipe2 "
    "fsync fdatasync fadvise64 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait eventfd2 "
    // Files.
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 getdents "
    "getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "link linkat symlink symlinkat readlink readlinkat mknod mknodat chmod fchmod fchmodat umask "
    "truncate ftruncate utime utimes utimensat "
    // Memory.
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier "
    // Processes and threads. The launcher needs those that give up root.
    "fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list "
    "rseq arch_prctl personality sched_yield sched_getaffinity sched_setaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu getpriority "
    "setpriority getpid getppid gettid getpgid getpgrp getsid setpgid setsid getuid geteuid getgid "
    "getegid getresuid getresgid getgroups setresuid setresgid setgroups getrlimit setrlimit "
    "prlimit64 getrusage uname sysinfo getrandom "
    // Signals and time.
    "kill tkill tgkill rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend "
    "rt_sigtimedwait rt_sigqueueinfo sigaltstack restart_syscall pause alarm getitimer setitimer "
    "timer_create timer_settime timer_gettime timer_delete nanosleep clock_nanosleep clock_gettime "
    "clock_getres gettimeofday time times "
    // Sockets that it holds.
    "connect shutdown sendto recvfrom getsockname getpeername getsockopt";

constexpr scmp_datum_t kNewNamespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                        CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

// The first error, as a negative errno, or 0.
int AddCallRules(scmp_filter_ctx filter) {
  int error = 0;
  const auto keep = [&](int result) { error = error != 0 ? error : result; };
  const auto allow_if = [&](int call, const scmp_arg_cmp& condition) {
    keep(seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &condition));
  };
  const auto allow_for = [&](int call, unsigned argument, const std::vector<scmp_datum_t>& values) {
    for (const scmp_datum_t value : values) allow_if(call, {argument, SCMP_CMP_EQ, value});
  };
  // Another architecture has other numbers, so even its exit could not be let through.
  keep(seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  // As a binary tree: the kernel takes a millisecond of every run to load a list.
  keep(seccomp_attr_set(filter, SCMP_FLTATR_CTL_OPTIMIZE, 2));
  for (const std::string& name : std::vector<std::string>(absl::StrSplit(kAllowedCalls, ' '))) {
    const int call = seccomp_syscall_resolve_name(name.c_str());  // Negative if this CPU lacks it.
    if (call >= 0) keep(seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 0, nullptr));
  }
  allow_if(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, kNewNamespaces, 0});
  allow_for(SCMP_SYS(socket), 0, {AF_UNIX, AF_INET});
  allow_for(SCMP_SYS(socketpair), 0, {AF_UNIX});
  allow_for(SCMP_SYS(ioctl), 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  allow_for(SCMP_SYS(prctl), 0, {PR_SET_PDEATHSIG, PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE});
  // It can reserve room past the limit on a file's size. On this error, the C library writes.
  keep(seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EOPNOTSUPP), SCMP_SYS(fallocate), 0, nullptr));
  return error;
}

}  // namespace

absl::Status WriteSystemCallFilter(int descriptor) {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                      seccomp_release);
  int error = filter ? AddCallRules(filter.get()) : -ENOMEM;
  if (error == 0) error = seccomp_export_bpf(filter.get(), descriptor);
  if (error == 0) return absl::OkStatus();
  return EnvironmentFailure(std::string("cannot make the filter of system calls: ") +
                            std::strerror(-error));
}

}  // namespace digitlab
