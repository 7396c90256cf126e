// Each command that writes files follows the one rule, and clears up when it is stopped.
#include "bench/cli/cli_testing.h"
#include "bench/measure/results/results_file.h"

namespace digitlab {
namespace {

TEST_CASE("a command keeps an edited file, and refuses a read-only one before it works") {
  const auto [command, file, kept] = GENERATE(table<std::string, std::string, std::string>({
      {"solve test2 --files", "test2.out", "test2.kept-1.out"},
      {"explain test2 --html a.in", "a.in", "a.kept-1.in"},
      {"export test2 --pack .", "solution.cpp", "digitlab-kept-1/solution.cpp"},
      {"judge test2 a.py --input test2.in --csv a.txt", "a.txt", "a.kept-1.txt"},
      {"judge test2 a.py --input test2.in --out .", "feedback/a.py.txt",
       "digitlab-kept-1/feedback/a.py.txt"},
      {"compare test2 --size 2 --approach string,simd --out .", "digit-removal-compare.gp",
       "digitlab-kept-1/digit-removal-compare.gp"},
  }));
  const Workspace here;
  here.Write("test2.in", "1 42");
  here.Write("a.py", "print(4)");
  here.Write(file, "Written by digitlab, and then by me");
  const ProcessResult result = here.Shell("\"$0\" " + command);
  INFO(command << ": " << result.errors);
  CHECK(result.exit_status == 0);
  CHECK(Contains(result.errors, "kept-1"));
  CHECK(here.Read(kept) == "Written by digitlab, and then by me");
  CHECK_FALSE(Contains(here.Read(file), "by me"));

  const ProcessResult locked = here.Shell("chmod a-w " + file + "; \"$0\" " + command);
  CHECK(locked.exit_status == 2);
  CHECK(locked.output.empty());
  CHECK(locked.errors.starts_with("digitlab: "));
  CHECK(Contains(locked.errors, file + " is read-only"));
}

TEST_CASE("runs at the same moment lose nothing") {
  const Workspace here;
  here.Write("a.html", "mine");
  const ProcessResult result = here.Shell(R"(
    for n in 1 2 3 4 5 6; do echo 1 4$n | "$0" explain test2 - --html a.html & done; wait
    grep -lx mine a.kept-*.html | wc -l; tail -1 a.html; ls -A | grep -c digitlab)");
  CHECK_FALSE(result.output.starts_with("0"));
  CHECK(result.output.ends_with("</html>\n0\n"));
}

TEST_CASE("/dev/stdout is written through, even when it is a file") {
  const Workspace here;
  here.Shell(R"((echo before; "$0" explain test2 --html /dev/stdout; echo after) > log)");
  CHECK(here.Read("log").starts_with("before\n<!"));
  CHECK(here.Read("log").ends_with("</html>\nafter\n"));
}

TEST_CASE("judge writes the marks after its reader has gone, and names earlier feedback") {
  const Workspace here;
  here.Write("a.py", "print(4)");
  here.Write("out/feedback/gone.c.txt", "Written by digitlab for gone.c");
  here.Write("out/feedback/notes.txt", "mine");
  const ProcessResult result = here.Shell(R"(
    exec 3> >(true); wait $!
    echo 1 42 | "$0" judge test2 a.py --input - --csv both.csv >&3 2>&3
    echo 1 42 | "$0" judge test2 a.py --input - --csv marks.csv --out out >&3)");
  CHECK(Contains(here.Read("both.csv"), "\",100,1,"));
  CHECK(Contains(here.Read("marks.csv"), "\",100,1,"));
  CHECK(Contains(result.errors, "not in this one: gone.c.txt\n"));
}

TEST_CASE("results are kept unless the new ones supersede them") {
  const Results full = Unwrap(LoadResults(kCommittedResults));
  std::vector<Results> lesser(3, full);
  lesser[0].problems.resize(1);
  lesser[1].effort = Effort::kSmoke;
  lesser[2].machine.cpu = "another";
  for (const Results& results : lesser) {
    const Workspace here;
    RequireOk(SaveResults(full, here.Path("results.json")));
    RequireOk(SaveResults(results, here.Path("results.json")));
    CHECK((here.Read("results.kept-1.json") == ResultsText(full)));
  }
}

TEST_CASE("a signal to plot or report leaves no scratch folder and no child", "[slow]") {
  const std::string signal = GENERATE("INT", "TERM");
  const auto [tool, command] = GENERATE(table<std::string, std::string>({
      {"gnuplot", "plot " + kCommittedResults},
      {"mkdocs", "report --no-measure"},
      {"nap", "report --refill docs/index.md"},
  }));
  const Workspace here;
  here.Write("approaches/problems.h", "");
  here.Write("docs/index.md", "<!-- fill: output nap | nap -->\n");
  const ProcessResult result = here.Shell("tool=" + tool + R"(
    set -m; mkdir bin scratch; mkfifo started
    ln -s $(type -P bash timeout) bin
    printf '#!/bin/sh\necho $$ > %s/started; exec %s 60\n' "$PWD" $(type -P sleep) > bin/$tool
    chmod +x bin/$tool; exec 3<> started
    TMPDIR=$PWD/scratch PATH=$PWD/bin "$0" )" +
                                          command + R"( &
    read -t 100 -u 3 child && ls scratch | wc -l
    kill -)" + signal + R"( $!; wait $!; echo $?
    ls scratch; grep -s '^State:.[RS]' /proc/$child/status)");
  INFO(command << ": " << result.errors);
  CHECK(result.output == (signal == "INT" ? "1\n130\n" : "1\n143\n"));
}

}  // namespace
}  // namespace digitlab
