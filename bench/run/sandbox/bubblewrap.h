// Confinement by namespaces: the program gets a machine of its own, with little in it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/run/sandbox/home.h"

namespace digitlab {

// Bubblewrap's arguments, up to and including the launcher. `empty` is a folder with nothing in it.
std::vector<std::string> BubblewrapArguments(const Home& home,
                                             const std::filesystem::path& launcher,
                                             const std::filesystem::path& empty, bool leaves_root);

// What to do about AppArmor, if the kernel's `setting` says that it denies user namespaces.
std::string AppArmorRemedy(const std::filesystem::path& setting =
                               "/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

}  // namespace digitlab
