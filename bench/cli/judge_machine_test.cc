// A machine that cannot give a program what the judge promises is our failure, and no verdict.
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// Judges a shell script, with a scratch disk of 12 MB of which `taken` bytes are in use.
ProcessResult JudgeOnASmallDisk(const std::string& script, const std::string& taken) {
  const Workspace here;
  const std::string small =
      "mkdir -p disk; bwrap --dev-bind / / --size 12000000 --tmpfs \"$PWD/disk\" ";
  if (here.Shell(small + "true").exit_status != 0) SkipTest("bubblewrap cannot make a small disk");
  here.Write("program", "#!/bin/sh\n" + script + "\n");
  return here.Shell("chmod +x program; " + small + "sh -c 'head -c " + taken +
                    R"( /dev/zero > disk/taken
      echo 1 10 | TMPDIR=$PWD/disk "$0" judge test2 program --input -' "$0")");
}

TEST_CASE("a full scratch disk is exit status 3, unless the program filled it") {
  const std::string right = "head -c 7000000 /dev/zero > notes; echo 1 > test2.out";
  CHECK(JudgeOnASmallDisk(right, "0").exit_status == 0);
  const ProcessResult full = JudgeOnASmallDisk(right, "6000000");
  CHECK(full.exit_status == 3);
  CHECK(Contains(full.errors, "is full"));
  CHECK(full.output.empty());
  CHECK(JudgeOnASmallDisk("for name in a b c; do head -c 7000000 /dev/zero > $name; done", "0")
            .exit_status == 1);
}

TEST_CASE("a stack that the shell does not allow is exit status 3") {
  const Workspace here;
  here.Write("a.c", "int main() {}");
  const ProcessResult result = here.Shell("ulimit -s 8192; \"$0\" judge test2 a.c --stack 32");
  CHECK(result.exit_status == 3);
  CHECK(Contains(result.errors, "--stack"));
}

}  // namespace
}  // namespace digitlab
