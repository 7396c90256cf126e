// What a judged program cannot reach. Every file and listener here is the test's own.
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "bench/judge/sandbox/process_tree.h"
#include "bench/judge/sandbox/run_user.h"
#include "bench/judge/sandbox/sandbox_testing.h"
#include "common/os/descriptor.h"

namespace digitlab {
namespace {

void NeedConfinement() {
  if (!SharedSandbox().Confined()) SkipTest(SharedSandbox().WhyUnconfined());
}

// Each attempt is shown to work unconfined, so its failure is the sandbox's doing.
void CheckPrevented(const std::string& attempt) {
  INFO(attempt);
  CHECK(Achieves(NoSandbox(), attempt));
  CHECK(!Achieves(SharedSandbox(), attempt));
}

bool AnyProcessMentions(const std::string& mark) {
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    if (Contains(ReadFile(entry.path() / "cmdline", 100'000).value_or(""), mark)) return true;
  }
  return false;
}

TEST_CASE("neither a program nor its compiler sees the teacher's files") {
  NeedConfinement();
  const TempFolder teacher = Unwrap(TempFolder::Make());
  const std::string answer = teacher.Path() / "answer.h";
  RequireOk(WriteFile(answer, "1\n"));
  // Or else, under root, their owner alone would keep the program out.
  permissions(teacher.Path(), std::filesystem::perms::all);
  std::filesystem::permissions(answer, std::filesystem::perms::all);
  CheckPrevented("cat '" + answer + "'");
  CheckPrevented("touch '" + answer + ".new'");

  const Sources including = CProgram("printf(\"%d\",\n#include \"" + answer + "\"\n);");
  Sitting sitting = OneNumber();
  CheckVerdict(sitting.Judge(including), "CE", "No such file");
  CheckVerdict(sitting.Judge(ShellProgram("ln -s '" + answer + "' test2.out")), "WA");
  sitting.sandbox = &NoSandbox();
  CheckVerdict(sitting.Judge(including), "AC");
}

TEST_CASE("a program has no network") {
  NeedConfinement();
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  REQUIRE(bind(listener.Get(), generic, size) == 0);
  REQUIRE(listen(listener.Get(), 8) == 0);
  REQUIRE(getsockname(listener.Get(), generic, &size) == 0);
  CheckPrevented(absl::StrCat("echo > /dev/tcp/127.0.0.1/", ntohs(address.sin_port)));
}

TEST_CASE("a program can write only in its own folder") {
  NeedConfinement();
  CHECK(Achieves(SharedSandbox(), "touch scratch"));
  CheckPrevented("touch ../program/scratch");
  CHECK(!Achieves(SharedSandbox(), "touch ../scratch"));
  CHECK(Achieves(NoSandbox(), "touch ../scratch") == !RunByRoot());
}

TEST_CASE("each run has a fresh folder, and none of the judge's environment") {
  const Sitting twice = SittingWith("digit-removal", {{10}, {11}});
  CHECK(twice.Judge(ShellProgram("mkdir -m 0 mark && echo 1")).score == 100);
  setenv("DIGITLAB_TEST_MARK", "1", 1);
  CHECK(!Achieves(SharedSandbox(), "printenv DIGITLAB_TEST_MARK"));
  CHECK(Achieves(SharedSandbox(), "printenv PATH"));
}

TEST_CASE("nothing that a program starts survives its run") {
  Sitting sitting = OneNumber();
  sitting.sandbox = &EitherSandbox();
  const std::string mark = absl::StrCat("987.", getpid());
  const std::string nap = "sleep " + mark;
  CheckVerdict(sitting.Judge(ShellProgram(nap + " & (setsid " + nap + " &); sleep 0.1; echo 1")),
               "AC");
  CHECK(!AnyProcessMentions(mark));
  CheckVerdict(sitting.Judge(ShellProgram("for i in {1..80}; do " + nap + " & done; wait")), "RE",
               "more than 64 processes");
  CHECK(!AnyProcessMentions(mark));
}

TEST_CASE("a program is never root, and can still use its files and streams") {
  const Sandbox& sandbox = EitherSandbox();
  const mode_t mask = umask(077);
  CHECK(Achieves(sandbox,
                 "read n < test2.in && echo > test2.in && read n < /dev/stdin && read n && "
                 "echo > /dev/stderr && mkdir folder && echo > folder/file"));
  Sitting sitting = OneNumber();
  sitting.sandbox = &sandbox;
  CheckVerdict(sitting.Judge(CProgram(R"(fputs("1\n", fopen("/dev/stdout", "w"));)")), "AC");
  umask(mask);
  CHECK(Achieves(sandbox, "ls /etc"));
  CHECK(Achieves(sandbox, "grep -E 'CapPrm:.0+$' /proc/self/status"));

  // The owner of what it makes is its user as the host sees it, whatever a namespace calls it.
  const Home home = Unwrap(Home::Make());
  REQUIRE(RunShell(sandbox, home, "echo > mine").Succeeded());
  struct stat facts = {};
  REQUIRE(stat((home.Box() / "mine").c_str(), &facts) == 0);
  CHECK((facts.st_uid != geteuid()) == RunByRoot());
  CHECK((facts.st_gid != getegid()) == RunByRoot());
}

TEST_CASE("root's files are open to our own code alone, and a link hands none over") {
  if (!RunByRoot()) SkipTest("only root has another user to become");
  const TempFolder roots = Unwrap(TempFolder::Make());
  const std::string tool = roots.Path() / "tool";
  RequireOk(WriteFile(tool, "#!/bin/sh\n"));
  std::filesystem::permissions(tool, std::filesystem::perms::owner_all);
  const Home home = Unwrap(Home::Make());
  CHECK(RunShell(Unwrap(Sandbox::MakeForOwnCode()), home, tool).Succeeded());
  std::filesystem::create_hard_link(tool, home.Box() / "hard");
  create_symlink(roots.Path(), home.Box() / "soft");
  CHECK(!RunShell(NoSandbox(), home, tool).Succeeded());
  for (const std::string& path : {tool, roots.Path().string()}) {
    struct stat facts = {};
    REQUIRE(stat(path.c_str(), &facts) == 0);
    CHECK(facts.st_uid == 0);
  }
}

TEST_CASE("a family is found without the kernel's lists of children") {
  const Channel input = Unwrap(MakePipe());
  Channel hold = Unwrap(MakePipe());
  const pid_t shell = Unwrap(StartProcess(
      {.arguments = {"bash", "-c", "(echo; read) | (read; echo; cat)"},
       .descriptors = {{STDIN_FILENO, hold.reader.Get()}, {STDOUT_FILENO, input.writer.Get()}}}));
  char started = 0;
  REQUIRE(read(input.reader.Get(), &started, 1) == 1);
  CHECK(SampleTree(shell, 0, false).threads >= 3);
  CHECK(SampleTree(shell, 1, false).total_bytes > 0);
  CHECK(SampleTree(shell, 3, false).threads == 0);
  hold.writer.Close();
  AwaitExitStatus(shell);
}

TEST_CASE("a stack beyond the hard limit becomes all that the limit allows") {
  const Sandbox& sandbox = SharedSandbox();
  const Home home = Unwrap(Home::Make());
  const pid_t copy = fork();  // A hard limit cannot be raised again.
  if (copy == 0) {
    const rlimit low = {4 << 20, 6 << 20};
    const bool lowered = setrlimit(RLIMIT_STACK, &low) == 0;
    _exit(lowered && RunShell(sandbox, home, "ulimit -s >&2").errors == "6144\n" ? 0 : 1);
  }
  CHECK(AwaitExitStatus(copy) == 0);
}

TEST_CASE("the tools in DIGITLAB_TOOLS come first, and nothing beside them is shown") {
  NeedConfinement();
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path tools = canonical(folder.Path()) / "tools";
  RequireOk(WriteFile(tools / "bin/gcc", "#!/bin/sh\necho ours >&2\n"));
  RequireOk(WriteFile(folder.Path() / "answers", ""));
  for (const auto& path : {tools, tools / "bin", tools / "bin/gcc"}) chmod(path.c_str(), 0777);
  const char* given = getenv("DIGITLAB_TOOLS");
  const absl::Cleanup restore = [before = std::string(given != nullptr ? given : "")] {
    setenv("DIGITLAB_TOOLS", before.c_str(), 1);
  };
  setenv("DIGITLAB_TOOLS", tools.c_str(), 1);

  CHECK(FindSystemTool("gcc") == (tools / "bin/gcc").string());
  CHECK(RunShell(SharedSandbox(), Unwrap(Home::Make()), "gcc").errors == "ours\n");
  CHECK(!Achieves(SharedSandbox(), "test -e '" + (folder.Path() / "answers").string() + "'"));
  CHECK(!Achieves(SharedSandbox(), "touch '" + (tools / "new").string() + "'"));
}

TEST_CASE("where AppArmor denies user namespaces, the remedy is named") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path setting = folder.Path() / "setting";
  CHECK(AppArmorRemedy(setting).empty());
  RequireOk(WriteFile(setting, "0\n"));
  CHECK(AppArmorRemedy(setting).empty());
  RequireOk(WriteFile(setting, "1\n"));
  CHECK(Contains(AppArmorRemedy(setting), "bwrap-userns-restrict"));
}

}  // namespace
}  // namespace digitlab
