// What the judge and its launcher (launcher_main.cc) say to each other.
#pragma once

#include <cstdint>
#include <string_view>

namespace digitlab {

// A socket. The launcher sends one byte as it starts, and a LauncherReport once the program and all
// that it started are gone. It stops the program when the judge closes its side, or dies.
inline constexpr int kLauncherSocket = 3;

// A file with the filter of system calls. It is empty for our own code.
inline constexpr int kLauncherFilter = 4;

struct LauncherReport {
  std::int64_t wait_status = 0;
  std::int64_t cpu_microseconds = 0;
  std::int64_t peak_kilobytes = 0;
};

// The launcher's executable. The build generates the definition.
std::string_view LauncherBytes();

}  // namespace digitlab
