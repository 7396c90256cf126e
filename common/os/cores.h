// How many cores this process may really use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace digitlab {

// Those that it may run on, or fewer under a container's CPU quota.
int Cores();

// The tightest quota on our control groups, in cores and rounded up. `membership` is the text of
// /proc/self/cgroup, and `top` is where the groups are mounted.
std::optional<int> QuotaInCores(const std::string& membership, const std::filesystem::path& top);

}  // namespace digitlab
