#include "bench/run/sandbox/disk_watch.h"

#include "bench/run/sandbox/sandbox_testing.h"

namespace digitlab {
namespace {

Stop StopOf(const Sandbox& sandbox, const std::string& script) {
  const RunResult run = RunShell(sandbox, Unwrap(Home::Make()), script);
  INFO(run.errors);
  CHECK((run.stop != Stop::kNone || run.Succeeded()));
  return run.stop;
}

TEST_CASE("a run's files are limited in all, wherever it keeps them") {
  const Sandbox& sandbox = EachSandbox();
  CHECK(StopOf(sandbox, "truncate -s 7M a b; ln a c; sleep 0.1") == Stop::kNone);
  CHECK(StopOf(sandbox, "truncate -s 7M a b c") == Stop::kDisk);
  CHECK(StopOf(sandbox, "mkdir -m 300 d; truncate -s 7M d/{a,b,c}; sleep 9") == Stop::kDisk);
  CHECK(StopOf(sandbox,
               "for n in 1 2 3; do exec {f}> a; rm a; head -c 7M /dev/zero >&$f; done; "
               "sleep 9") == Stop::kDisk);
  CHECK(StopOf(sandbox, "for ((n = 0; ; ++n)); do : > $n; done") == Stop::kFiles);
  CHECK(StopOf(sandbox, "mkdir -p $(printf 'd/%.0s' {1..40})") == Stop::kFiles);
  CHECK(StopOf(sandbox, "ln -s /usr link; ! fallocate -n -l 20M a") == Stop::kNone);
}

TEST_CASE("the input that lies in the box is not counted against the program") {
  const Home home = Unwrap(Home::Make());
  RequireOk(WriteFile(home.Box() / "input", std::string(5000, '1')));
  const DiskWatch watch(home.Box(), {.file_bytes = 1000});
  RequireOk(WriteFile(home.Box() / "a", std::string(2000, '1')));
  CHECK(watch.Check() == Stop::kNone);
  RequireOk(WriteFile(home.Box() / "b", "1"));
  CHECK(watch.Check() == Stop::kDisk);
}

TEST_CASE("too much on the disk is OLE, with the reason") {
  Sitting sitting = OneNumberIn(EachSandbox());
  CheckVerdict(sitting.Judge(ShellProgram("truncate -s 7M a b c; echo 1")), "OLE",
               "more than 16 MB of files in all");
  CheckVerdict(OneDigit().Judge(ShellProgram("touch {1..1001}")), "OLE", "too many files");
  const std::string only_mapped = R"(
      for (int n = 0; n < 3; ++n) {
        FILE* file = fopen("a", "w+");
        unlink("a");
        assert(ftruncate(fileno(file), 7 << 20) == 0);
        assert(mmap(0, 1, PROT_READ, MAP_SHARED, fileno(file), 0) != MAP_FAILED);
        fclose(file);
      }
      sleep(9);)";
  CheckVerdict(sitting.Judge(CProgram(only_mapped, "#include <sys/mman.h>")), "OLE", "in all");
}

}  // namespace
}  // namespace digitlab
