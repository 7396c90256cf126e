// What a judged program cannot reach. Every file and listener here is the test's own.
#include <netinet/in.h>
#include <sys/socket.h>

#include "absl/strings/str_cat.h"
#include "bench/judge/judge_testing.h"
#include "common/os/descriptor.h"

namespace digitlab {
namespace {

const Sandbox& NoSandbox() {
  static const Sandbox sandbox = Unwrap(Sandbox::MakeUnconfined());
  return sandbox;
}

// The program prints the right answer if `attempt` succeeds.
bool Achieves(const Sandbox& sandbox, const std::string& attempt) {
  Sitting sitting = OneNumber();
  sitting.sandbox = &sandbox;
  return sitting.Judge(ShellProgram("{ " + attempt + "; } > /dev/null && echo 1")).score == 100;
}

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
  CheckPrevented("touch ../scratch");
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
  sitting.sandbox = GENERATE(true, false) ? &SharedSandbox() : &NoSandbox();
  const std::string mark = absl::StrCat("987.", getpid());
  const std::string nap = "sleep " + mark;
  CheckVerdict(sitting.Judge(ShellProgram(nap + " & (setsid " + nap + " &); sleep 0.1; echo 1")),
               "AC");
  CHECK(!AnyProcessMentions(mark));
  CheckVerdict(sitting.Judge(ShellProgram("for i in {1..80}; do " + nap + " & done; wait")), "RE",
               "more than 64 processes");
  CHECK(!AnyProcessMentions(mark));
}

}  // namespace
}  // namespace digitlab
