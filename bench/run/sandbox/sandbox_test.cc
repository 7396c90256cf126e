// What a judged program cannot reach. Every file and listener here is the test's own.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "bench/run/sandbox/bubblewrap.h"
#include "bench/run/sandbox/landlock.h"
#include "bench/run/sandbox/run_user.h"
#include "bench/run/sandbox/sandbox_testing.h"
#include "common/os/descriptor.h"

namespace digitlab {
namespace {

// Each attempt is shown to work unconfined, so its failure is the sandbox's doing.
void CheckPrevented(const Sandbox& sandbox, const std::string& attempt) {
  INFO(attempt);
  CHECK(Achieves(NoSandbox(), attempt));
  CHECK(!Achieves(sandbox, attempt));
}

// The other tests pass over a way that does not work here, so these say if they did.
TEST_CASE("bubblewrap confines on this machine") {
  if (!WaysToConfine()[0].ok()) SkipTest(Message(WaysToConfine()[0].status()));
  CHECK(SharedSandbox().Kind() == Confinement::kBubblewrap);
}

TEST_CASE("Landlock confines on this machine") {
  if (LandlockVersion() == 0) SkipTest("the kernel has no Landlock");
  RequireOk(WaysToConfine()[1].status());
  RequireOk(WaysToConfine()[2].status());
  CHECK(WaysToConfine()[2]->Kind() == Confinement::kOldLandlock);
}

TEST_CASE("neither a program nor its compiler sees the teacher's files") {
  const Sandbox& sandbox = EachConfinement();
  const TempFolder teacher = Unwrap(TempFolder::Make());
  const std::string answer = teacher.Path() / "answer.h";
  RequireOk(WriteFile(answer, "1\n"));
  // Or else, under root, their owner alone would keep the program out.
  permissions(teacher.Path(), std::filesystem::perms::all);
  std::filesystem::permissions(answer, std::filesystem::perms::all);
  CheckPrevented(sandbox, "cat '" + answer + "'");
  CheckPrevented(sandbox, "touch '" + answer + ".new'");
  CheckPrevented(sandbox, "ls '" + teacher.Path().string() + "'");
  CheckPrevented(sandbox, "ln -s '" + answer + "' link && cat link");
  CheckPrevented(sandbox, "cat /etc/passwd");
  CheckPrevented(sandbox, "ls /var");

  const Sources including = CProgram("printf(\"%d\",\n#include \"" + answer + "\"\n);");
  Sitting sitting = OneNumberIn(sandbox);
  CheckVerdict(sitting.Judge(including), "CE", "answer.h");
  CheckVerdict(sitting.Judge(ShellProgram("ln -s '" + answer + "' test2.out")), "WA");
  sitting.sandbox = &NoSandbox();
  CheckVerdict(sitting.Judge(including), "AC");
}

TEST_CASE("a program has no network") {
  const Sandbox& sandbox = EachConfinement();
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  REQUIRE(bind(listener.Get(), generic, size) == 0);
  REQUIRE(listen(listener.Get(), 8) == 0);
  REQUIRE(getsockname(listener.Get(), generic, &size) == 0);
  const std::string attempt = absl::StrCat("echo > /dev/tcp/127.0.0.1/", ntohs(address.sin_port));
  CHECK(Achieves(Unwrap(Sandbox::MakeForOwnCode()), attempt));
  CHECK(!Achieves(sandbox, attempt));
}

TEST_CASE("a program can write only in its own folder") {
  const Sandbox& sandbox = EachConfinement();
  CHECK(Achieves(sandbox, "touch scratch && mkdir folder && mv scratch folder"));
  CheckPrevented(sandbox, "touch ../program/scratch");
  CHECK(!Achieves(sandbox, "touch ../scratch"));
  CHECK(Achieves(NoSandbox(), "touch ../scratch") == !RunByRoot());
}

// The file is the run's own user's, so that only the sandbox stands in the way.
TEST_CASE("a program cannot change a file that it may only read", "[slow]") {
  const Sandbox& sandbox = EachConfinement();
  const Built built = Unwrap(Build(sandbox, CProgram(R"(
      const char* name = "../program/data";
      const struct timespec long_ago[2] = {{1, 0}, {1, 0}};
      const int file = open(name, O_RDONLY);
      assert(file >= 0);
      truncate(name, 1), close(open(name, O_RDONLY | O_TRUNC)), close(open(name, 3 | O_TRUNC));
      utimensat(AT_FDCWD, name, long_ago, 0), futimens(file, long_ago);
      chmod(name, 0777), fchmod(file, 0777);
      if (link(name, "second") == 0) close(open("second", O_WRONLY | O_TRUNC));
      rename(name, "moved"), unlink(name);)",
                                                     "#include <fcntl.h>\n#include <sys/stat.h>")));
  const std::filesystem::path data = built.home.ProgramFolder() / "data";
  RequireOk(WriteFile(data, "whole"));
  const auto facts = [&] { return std::pair(status(data).permissions(), last_write_time(data)); };
  const auto before = facts();
  REQUIRE(Unwrap(RunProgram(sandbox, built.home, {built.command})).Succeeded());
  CHECK(Unwrap(ReadFile(data, 100)) == "whole");
  CHECK((facts() == before));
  REQUIRE(Unwrap(RunProgram(NoSandbox(), built.home, {built.command})).Succeeded());
  CHECK(!exists(data));
}

TEST_CASE("each run has a fresh folder, and none of the judge's environment") {
  Sitting twice = SittingWith("digit-removal", {{10}, {11}});
  const Sandbox& sandbox = *(twice.sandbox = &EachSandbox());
  CHECK(twice.Judge(ShellProgram("mkdir -m 0 mark && echo 1")).score == 100);
  setenv("DIGITLAB_TEST_MARK", "1", 1);
  CHECK(!Achieves(sandbox, "printenv DIGITLAB_TEST_MARK"));
  CHECK(Achieves(sandbox, "printenv PATH"));
}

TEST_CASE("every language is built, and a crash explained, under each confinement", "[slow]") {
  Sitting sitting = OneNumberIn(EachConfinement());
  CheckVerdict(
      sitting.Judge(CProgram("volatile int i = 1 << 28;\na[i] = 1;", "volatile int a[5];")), "RE",
      "line 9");
  const Judgement python = sitting.Judge(OneSource(Language::kPython, "print(2); exit()"));
  CheckVerdict(python, "WA");
  CHECK(python.counterexample->outcome.errors.empty());
  CheckVerdict(
      sitting.Judge(OneSource(Language::kPython, "import multiprocessing as m\nm.Pool(2)")), "RE",
      "multiprocessing need shared memory");
  if (!CheckToolFor(Language::kPascal).ok()) return;
  CheckVerdict(sitting.Judge(OneSource(Language::kPascal, "begin writeln(1) end.")), "AC");
}

TEST_CASE("a program is never root, and can still use its files and streams") {
  const Sandbox& sandbox = EachSandbox();
  const mode_t mask = umask(077);
  CHECK(Achieves(sandbox,
                 "if [ -e test2.in ]; then read n < test2.in && echo > test2.in; fi && "
                 "read n < /dev/stdin && read n && "
                 "echo > /dev/stderr && mkdir folder && echo > folder/file"));
  CheckVerdict(OneNumberIn(sandbox).Judge(CProgram(R"(fputs("1\n", fopen("/dev/stdout", "w"));)")),
               "AC");
  umask(mask);
  CHECK(Achieves(sandbox, "cat /etc/ld.so.cache"));
  CHECK(Achieves(sandbox, "grep -E 'CapPrm:.0+$' /proc/$$/status"));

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

TEST_CASE(
    "the tools in DIGITLAB_TOOLS come first, and neither digitlab nor what lies beside them is "
    "shown") {
  const Sandbox& sandbox = EachConfinement();
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path tools = canonical(folder.Path()) / "tools";
  RequireOk(WriteFile(tools / "bin/gcc", "#!/bin/sh\necho ours >&2\n"));
  RequireOk(WriteFile(folder.Path() / "answers", ""));
  RequireOk(WriteFile(tools / "bin/digitlab", "every answer"));
  for (const auto& path : {folder.Path(), tools, tools / "bin", tools / "bin/gcc"})
    chmod(path.c_str(), 0777);
  const char* given = getenv("DIGITLAB_TOOLS");
  const absl::Cleanup restore = [before = std::string(given != nullptr ? given : "")] {
    setenv("DIGITLAB_TOOLS", before.c_str(), 1);
  };
  setenv("DIGITLAB_TOOLS", tools.c_str(), 1);

  CHECK(FindSystemTool("gcc") == (tools / "bin/gcc").string());
  CHECK(RunShell(sandbox, Unwrap(Home::Make()), "gcc").errors == "ours\n");
  CheckPrevented(sandbox, "cat '" + (folder.Path() / "answers").string() + "'");
  CheckPrevented(sandbox, "grep answer '" + (tools / "bin/digitlab").string() + "'");
  CheckPrevented(sandbox, "touch '" + (tools / "new").string() + "'");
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
