// The launcher's part in confinement. It is a header since the launcher has no library.
#pragma once

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "bench/run/sandbox/launcher.h"

namespace digitlab {

// Negative on failure. With `listened_to`, the descriptor on which the filter asks its questions.
inline int LoadFilter(bool listened_to) {
  std::array<sock_filter, 1024> code;
  const ssize_t bytes = pread(kLauncherFilter, code.data(), sizeof code, 0);
  if (bytes <= 0) return static_cast<int>(bytes);
  const sock_fprog filter = {static_cast<unsigned short>(bytes / sizeof code[0]), code.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return -1;
  // Without the first flag, kernels before 5.16 slow a filtered program's every store.
  const unsigned long flags =
      SECCOMP_FILTER_FLAG_SPEC_ALLOW | (listened_to ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0);
  return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter));
}

// Adds what the sanitizers, Valgrind and our harness read about their own process. A rule in /proc
// lasts only while its file is open, so the caller must share its descriptors with the launcher.
inline bool EnterLandlock() {
  const int self = open("/proc/self", O_PATH | O_CLOEXEC);
  for (const char* name : {"auxv", "cmdline", "environ", "maps", "stat", "statm", "status"}) {
    const landlock_path_beneath_attr rule = {LANDLOCK_ACCESS_FS_READ_FILE,
                                             openat(self, name, O_PATH | O_CLOEXEC)};
    syscall(SYS_landlock_add_rule, kLauncherRules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  }
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, kLauncherRules, 0) == 0;
}

// Lets a signal through if it is for the program's own process group, which nothing that it starts
// can leave. Every call that is asked about names its target first.
inline void AnswerAboutSignal(int listener, pid_t program) {
  seccomp_notif asked = {};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &asked) != 0) return;
  const auto target = static_cast<pid_t>(asked.data.args[0]);
  const bool own = target == 0 || target == -program || (target > 0 && getpgid(target) == program);
  seccomp_notif_resp answer = {.id = asked.id, .error = -ESRCH};
  if (own) answer = {.id = asked.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace digitlab
