// What the judge and its launcher (launcher_main.cc) say to each other.
#pragma once

#include <csignal>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace digitlab {

enum class Confinement : std::uint8_t {
  kNone,
  kBubblewrap,
  kLandlock,
  kOldLandlock,  // It lets signals out, so the launcher is asked about each.
};

// A socket. The launcher sends one byte as it starts, and a LauncherReport once the program and all
// that it started are gone. It stops the program when the judge closes its side, or dies.
inline constexpr int kLauncherSocket = 3;

// A file with the filter of system calls. It is empty for our own code.
inline constexpr int kLauncherFilter = 4;

// Landlock's ruleset, where that confines.
inline constexpr int kLauncherRules = 5;

// What becomes the program's standard output. Bubblewrap would hold its own open to the end, and so
// hide that the program has closed it.
inline constexpr int kLauncherOutput = 6;

struct LauncherReport {
  std::int64_t wait_status = 0;
  std::int64_t cpu_microseconds = 0;
  std::int64_t peak_kilobytes = 0;
};

// From all that the launcher sent. Unconfined, a program can kill it before it reports.
inline LauncherReport ReportIn(std::string_view sent) {
  LauncherReport report{.wait_status = SIGKILL};
  if (sent.size() == 1 + sizeof report) std::memcpy(&report, &sent[1], sizeof report);
  return report;
}

// The launcher's executable. The build generates the definition.
std::string_view LauncherBytes();

}  // namespace digitlab
