// Each call has arguments that make no sense, so without the filter it would fail in another way.
#include <csignal>

#include "bench/run/sandbox/sandbox_testing.h"

namespace digitlab {
namespace {

RunResult RunC(const Sandbox& sandbox, const std::string& body) {
  const Built built = Unwrap(Build(sandbox, CProgram(body, R"(
      #include <errno.h>
      #include <linux/sched.h>
      #include <pthread.h>
      #include <sys/syscall.h>
      #include <sys/wait.h>
      #define EXPECT(error, name, first) \
        if (syscall(SYS_##name, (long)(first), -1L, -1L, -1L, -1L, -1L) != -1 || errno != error) \
          fprintf(stderr, #name " gave %d\n", errno);
      #define REFUSED(name) EXPECT(ENOSYS, name, -1)
      void* same(void* value) { return value; })")));
  INFO(built.log);
  REQUIRE(built.failure.empty());
  return Unwrap(RunProgram(sandbox, built.home, {built.command}));
}

TEST_CASE("system calls that no solution needs are refused, while threads and fork work") {
  const RunResult run = RunC(EachSandbox(), R"(
      REFUSED(unshare) REFUSED(setns) REFUSED(clone3) EXPECT(ENOSYS, clone, CLONE_NEWUSER | CLONE_FS)
      REFUSED(ptrace) REFUSED(process_vm_readv) REFUSED(mount) REFUSED(fsopen) REFUSED(chroot)
      REFUSED(keyctl) REFUSED(add_key) REFUSED(bpf) REFUSED(io_uring_setup) REFUSED(perf_event_open)
      REFUSED(userfaultfd) REFUSED(finit_module) REFUSED(memfd_create) REFUSED(shmat)
      REFUSED(sendmsg) REFUSED(fsetxattr) REFUSED(socket) REFUSED(ioctl) REFUSED(prctl)
      REFUSED(connect) REFUSED(prlimit64) REFUSED(setpriority) REFUSED(sched_setaffinity)
      REFUSED(fcntl) REFUSED(openat) REFUSED(pidfd_open) EXPECT(ENOSYS, socketpair, 1)
      EXPECT(EOPNOTSUPP, fallocate, -1) EXPECT(EBADF, read, -1)
      pthread_t thread;
      void* back = 0;
      assert(pthread_create(&thread, 0, same, &thread) == 0);
      assert(pthread_join(thread, &back) == 0 && back == &thread);
      if (fork() == 0) _exit(7);
      int status = 0;
      assert(wait(&status) > 0 && WEXITSTATUS(status) == 7);
      assert(system("true") == 0);)");
  INFO(run.errors);
  CHECK(run.errors.empty());
  CHECK(run.Succeeded());
}

TEST_CASE("Valgrind and Python's threads and processes work under the filter", "[slow]") {
  if (!FindSystemTool("valgrind")) SkipTest("Valgrind is not installed");
  Sitting sitting = OneNumberIn(EachSandbox());
  sitting.task.limits.seconds = 20;
  sitting.task.limits.memory_mb = 1024;
  const Home home = Unwrap(Home::Make());
  const RunResult counted = Unwrap(RunProgram(*sitting.sandbox, home,
                                              {{*FindSystemTool("valgrind"), "--tool=callgrind",
                                                "--vgdb=no", "--callgrind-out-file=counts", "true"},
                                               {},
                                               {.cpu_seconds = 20, .memory_bytes = 1U << 30U}}));
  INFO(counted.errors);
  CHECK(Contains(ReadLeftFile(home.Box() / "counts", 1U << 24U).value_or(""), "summary:"));
  CheckVerdict(sitting.Judge(OneSource(Language::kPython, R"(
import multiprocessing, subprocess, tempfile, threading
tempfile.TemporaryFile().write(b'1')
for kind in threading.Thread, multiprocessing.Process:
    worker = kind(target=int)
    worker.start()
    worker.join()
subprocess.run(['echo', '1'], check=True)
)")),
               "AC");
}

TEST_CASE("a program signals itself and its children as usual") {
  const RunResult run = RunC(EachSandbox(), R"(
      int status = 0;
      if (fork() == 0) abort();
      assert(wait(&status) > 0 && WTERMSIG(status) == SIGABRT);
      const int child = fork();
      if (child == 0) pause();
      assert(kill(child, SIGTERM) == 0 && wait(&status) == child && WTERMSIG(status) == SIGTERM);
      assert(kill(0, 0) == 0 && kill(-getpgrp(), 0) == 0);
      raise(SIGUSR1);)");
  INFO(run.errors);
  CHECK(run.signal == SIGUSR1);
}

#ifdef __x86_64__
TEST_CASE("a system call of another architecture ends the program") {
  const std::string x32_getpid = "syscall(0x40000000 | SYS_getpid); puts(\"1\");";
  const Sandbox& sandbox = EachSandbox();
  CheckVerdict(OneNumberIn(sandbox).Judge(CProgram(x32_getpid, "#include <sys/syscall.h>")), "RE",
               "32-bit");
  // A kernel without 32-bit calls ends it too, with another signal.
  const std::string i386_getpid = R"(int call = 20; __asm__ volatile("int $0x80" : "+a"(call));)";
  CHECK(RunC(sandbox, i386_getpid).signal != 0);
}
#endif

}  // namespace
}  // namespace digitlab
