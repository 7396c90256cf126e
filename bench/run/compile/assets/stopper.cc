// Built into a C or C++ program that ran out of time. It aborts after MICROSECONDS of CPU time, and
// AddressSanitizer then prints where the program was.
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static void Stop(int number) {
  (void)number;
  write(STDERR_FILENO, MARK "\n", sizeof MARK);
  abort();
}

__attribute__((constructor)) static void StartTimer(void) {
  const struct itimerval timer = {{0, 0}, {MICROSECONDS / 1000000, MICROSECONDS % 1000000}};
  signal(SIGPROF, Stop);              // NOLINT(bugprone-signal-handler): it must be C too.
  setitimer(ITIMER_PROF, &timer, 0);  // NOLINT(modernize-use-nullptr)
}
