#include "common/os/cores.h"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

std::string Setting(const std::filesystem::path& file) {
  return ReadFile(file, 65536).value_or("");
}

// The second version of control groups keeps both numbers in one file. No quota is "max", or -1.
std::optional<int> QuotaOfGroup(const std::filesystem::path& group, bool second_version) {
  std::istringstream numbers(second_version ? Setting(group / "cpu.max")
                                            : Setting(group / "cpu.cfs_quota_us") +
                                                  Setting(group / "cpu.cfs_period_us"));
  double quota = 0;
  double period = 0;
  if (!(numbers >> quota >> period) || quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::ceil(quota / period));
}

}  // namespace

std::optional<int> QuotaInCores(const std::string& membership, const std::filesystem::path& top) {
  std::optional<int> tightest;
  for (const auto line : absl::StrSplit(membership, '\n')) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const bool second_version = fields[1].empty();
    if (!second_version && !absl::StrContains("," + fields[1] + ",", ",cpu,")) continue;
    // A parent's quota binds too, and a container may show its own group as the top one.
    for (auto group = std::filesystem::path(fields[2]).relative_path();;
         group = group.parent_path()) {
      const auto quota = QuotaOfGroup((second_version ? top : top / "cpu") / group, second_version);
      if (quota) tightest = std::min(*quota, tightest.value_or(*quota));
      if (group.empty()) break;
    }
  }
  return tightest;
}

int Cores() {
  static const std::optional<int> quota =
      QuotaInCores(Setting("/proc/self/cgroup"), "/sys/fs/cgroup");
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return std::min(cores, quota.value_or(cores));
}

}  // namespace digitlab
