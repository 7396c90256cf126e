#include "common/os/process.h"

#include <unistd.h>

#include "common/os/descriptor.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a process gives back its output, errors and status") {
  const ProcessResult result = Unwrap(
      RunProcess({.arguments = {"sh", "-c", "echo \"$1 $WORD\"; echo bad >&2; exit 4", "sh", "a;b"},
                  .environment = {"WORD=c"}}));
  CHECK(result.output == "a;b c\n");
  CHECK(result.errors == "bad\n");
  CHECK(result.exit_status == 4);
  CHECK(ExitStatus(RunProcess({.arguments = {"no-such-program"}}).status()) == 3);
  CHECK_FALSE(RunProcess({.arguments = {"sleep", "30"}, .timeout_seconds = 0.05}).ok());
}

TEST_CASE("a process that has closed its streams still has a timeout") {
  const ProcessRequest silent{.arguments = {"sh", "-c", "exec sleep 30 >&- 2>&-"},
                              .timeout_seconds = 0.2};
  CHECK(Contains(Message(RunProcess(silent).status()), "did not end"));
}

TEST_CASE("open descriptors take the place of a process's streams") {
  const Descriptor input = Unwrap(MakeScratchFile());
  const Descriptor output = Unwrap(MakeScratchFile());
  RequireOk(WriteAll(input.Get(), "abc", "the input"));
  lseek(input.Get(), 0, SEEK_SET);
  const ProcessResult result = Unwrap(
      RunProcess({.arguments = {"tr", "a-c", "A-C"},
                  .descriptors = {{STDIN_FILENO, input.Get()}, {STDOUT_FILENO, output.Get()}}}));
  CHECK(result.output.empty());
  CHECK(Unwrap(ReadScratchFile(output)) == "ABC");
}

TEST_CASE("an isolated process has only the environment that it is given") {
  CHECK(
      Unwrap(RunProcess({.arguments = {"env"}, .environment = {"A=1"}, .isolated = true})).output ==
      "A=1\n");
}

TEST_CASE("a process is weighed without the memory of the one that started it") {
  const std::string ballast(100'000'000, 'x');
  const ProcessResult result =
      Unwrap(RunProcess({.arguments = {"head", "-c", "1000000", "/dev/zero"}, .weighed = true}));
  CHECK(result.peak_bytes > 0);
  CHECK(result.peak_bytes < ballast.size() / 4);
}

}  // namespace
}  // namespace digitlab
