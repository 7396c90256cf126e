#include "bench/measure/results/machine.h"

#include <sched.h>

#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a CPU has a name on x86-64 and on arm64") {
  CHECK(CpuName("model\t\t: 85\nmodel name\t: Intel(R) Core(TM)  i5\n") == "Intel Core i5");
  const std::string arm = "processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xd08\n\n";
  CHECK(CpuName(arm) == "arm64, maker 0x41, part 0xd08");
  CHECK(CpuName(arm + "Model\t\t: Raspberry Pi 4 Model B\n") == "Raspberry Pi 4 Model B");
  CHECK(CpuName("CPU implementer\t: 0x61\nCPU part\t: 0x000\n") == "Apple arm64, part 0x000");
  CHECK(CpuName("") == "unknown CPU");
}

TEST_CASE("results name the cores that we may use") {
  cpu_set_t all;
  REQUIRE(sched_getaffinity(0, sizeof all, &all) == 0);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
  CHECK(ThisMachine().cores == 1);
  sched_setaffinity(0, sizeof all, &all);
}

}  // namespace
}  // namespace digitlab
