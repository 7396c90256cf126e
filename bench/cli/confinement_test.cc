// What the commands do on a machine where bubblewrap fails, or Landlock does too.
#include "bench/cli/cli_testing.h"
#include "bench/run/sandbox/landlock.h"

namespace digitlab {
namespace {

// Runs its arguments as on a kernel that has no Landlock.
constexpr const char* kWithoutLandlock = R"(
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int argc, char** argv) {
  sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  sock_fprog filter = {4, code};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
  return execv(argv[1], argv + 1);
})";

// The start of a shell script, after which bubblewrap fails as it does under AppArmor.
std::string BreakBubblewrap(const Workspace& here) {
  here.Write("bin/bwrap", "#!/bin/sh\necho 'bwrap: Permission denied' >&2; exit 1\n");
  return "chmod +x bin/bwrap; unset DIGITLAB_UNCONFINED; PATH=$PWD/bin:$PATH; ";
}

TEST_CASE("where bubblewrap fails, Landlock keeps a file out of the feedback") {
  if (LandlockVersion() == 0) SkipTest("the kernel has no Landlock");
  const Workspace here;
  here.Write("answers", "for the teacher");
  here.Write("nosy.py", "print(open('" + here.Path("answers").string() + "').read())");
  here.Write("right.py", "import os; open(os.path.abspath(__file__)); print(input())");
  // Under root, a temporary folder that is closed to others must not matter either.
  const ProcessResult result =
      here.Shell(BreakBubblewrap(here) + "chmod 755 .; mkdir -m 700 scratch; echo 1 10 | " +
                 R"(TMPDIR=$PWD/scratch "$0" judge test2 nosy.py right.py --input - --unconfined)");
  INFO(result.output << result.errors);
  CHECK(Contains(result.output, "PermissionError"));
  CHECK(!Contains(result.output, "teacher"));
  CHECK(Contains(result.output, "right.py  AC"));
  CHECK(!Contains(result.errors, "unconfined"));
}

TEST_CASE("with no sandbox at all, nobody's code runs without --unconfined", "[slow]") {
  const Workspace here;
  here.Write("bare.cc", kWithoutLandlock);
  REQUIRE(here.Shell("g++ -o bare bare.cc").exit_status == 0);
  here.Write("in", "1 10");
  here.Write("a.py", "print(1)");
  here.Write("a.cc", "Numbers solve(const Numbers&) { return {1}; }");
  const auto run = [&](const std::string& words) {
    return here.Shell(BreakBubblewrap(here) + "timeout 60 ./bare \"$0\" " + words);
  };
  for (const char* words :
       {"judge test2 a.py", "compare test2 a.py", "compare test2 --approach a.cc",
        "compare test2 --opt 2", "solve test2 in --approach a.cc", "play --approach a.cc",
        "explain test2 --approach a.cc --print", "serve --port 0"}) {
    CAPTURE(words);
    const ProcessResult refused = run(words);
    CheckRefused(refused, "--unconfined", 3);
    CHECK(Contains(refused.errors, "bwrap: Permission denied"));
  }
  CHECK(run("solve test2 in").output == "1\n");
  CHECK(run("solve test2 in --approach a.cc --unconfined").output == "1\n");
  const ProcessResult allowed = run("judge test2 a.py --input in --unconfined");
  CHECK(allowed.exit_status == 0);
  CHECK(Contains(allowed.errors, "WARNING"));

  CheckRefused(run("serve --port 0 --lan --unconfined"), "--lan");
  CheckRefused(here.Shell(BreakBubblewrap(here) +
                          R"(DIGITLAB_UNCONFINED=1 timeout 60 ./bare "$0" serve --port 0 --lan)"),
               "never allowed with --lan", 3);
}

}  // namespace
}  // namespace digitlab
