#pragma once

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace our_part {

inline void finish(int status) {
#ifdef _WIN32  // After a double click, the window would close before anyone could read it.
  std::printf("\nPress Enter to close.\n");
  std::fflush(stdout);
  std::getchar();
#endif
  std::fflush(stdout);
  _Exit(status);
}

inline void fail(const std::string& why) {
  std::printf("\n\nFAILED on the input above: %s\n", why.c_str());
  finish(1);
}

inline void on_crash(int kind) {
  if (kind == SIGFPE) fail("your function crashed. Does it use / or % with 0?");
  fail("your function crashed. Does it go past the end of an array?");
}

inline void on_exit_call() { fail("your function called exit(). Let it return instead."); }

inline void begin() {
  std::signal(SIGSEGV, on_crash);
  std::signal(SIGFPE, on_crash);
  std::signal(SIGILL, on_crash);
  std::signal(SIGABRT, on_crash);
  std::atexit(on_exit_call);
}

// Comes before each call, so that the input stays on the screen after a crash or an endless loop.
inline void announce(const std::string& input) {
  std::printf("Trying %s ... ", input.c_str());
  std::fflush(stdout);
}

inline void blame_globals() {
  std::printf(
      "\nThe same input gave two different results. This file calls your function many times, so\n"
      "set every global or static variable afresh at its start, and give each local one a "
      "value.\n");
}

}  // namespace our_part
