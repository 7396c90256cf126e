#include "common/os/cores.h"

#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("the tightest CPU quota counts, in either version of control groups") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path& top = folder.Path();
  CHECK(!QuotaInCores("0::/a/b\n", top));
  RequireOk(WriteFile(top / "a/b/cpu.max", "max 100000\n"));
  CHECK(!QuotaInCores("0::/a/b\n", top));
  RequireOk(WriteFile(top / "a/cpu.max", "250000 100000\n"));
  CHECK(QuotaInCores("0::/a/b\n", top) == 3);
  RequireOk(WriteFile(top / "cpu.max", "50000 100000\n"));
  CHECK(QuotaInCores("0::/\n", top) == 1);
  CHECK(QuotaInCores("0::/a/b\n", top) == 1);

  RequireOk(WriteFile(top / "cpu/cpu.cfs_quota_us", "-1\n"));
  RequireOk(WriteFile(top / "cpu/cpu.cfs_period_us", "100000\n"));
  CHECK(!QuotaInCores("4:cpu,cpuacct:/docker/1\n", top));
  RequireOk(WriteFile(top / "cpu/cpu.cfs_quota_us", "200000\n"));
  CHECK(QuotaInCores("4:cpu,cpuacct:/docker/1\n", top) == 2);
  CHECK(!QuotaInCores("3:cpuset:/docker/1\n", top));
}

}  // namespace
}  // namespace digitlab
