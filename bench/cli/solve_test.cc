#include <string>

#include "absl/strings/str_split.h"
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

const std::string kSulkySample = "5\n15629013 29032000 19970808 33331111 86000000\n";

TEST_CASE("solve reads standard input, a pipe, a file, or the original files") {
  const Workspace work;
  CHECK(work.Run({"solve", "test2"}, "4\n95020 1023 27 94512\n").output == "9502 103 2 9512\n");
  CHECK(work.Shell("printf '3\\n10 10 105' | \"$0\" solve digit-removal").output == "1 0 5\n");
  work.Write("bosumflat.in", kSulkySample);
  CHECK(work.Run({"solve", "bosumflat", "bosumflat.in"}).output == "3 4 4 3 2\n");
  CHECK(work.Run({"solve", "bosumflat", "--files"}).output.empty());
  CHECK(work.Read("bosumflat.out") == "3 4 4 3 2\n");
}

TEST_CASE("a long input gives one answer by every road") {
  const Workspace work;
  const ProcessResult result = work.Shell(R"(set -e
    "$0" gen digit-removal --size 100000 --shape zero-heavy > in
    "$0" solve digit-removal in --approach string > expected
    "$0" solve digit-removal in | cmp - expected
    cat in | "$0" solve digit-removal | cmp - expected
    tr ' ' '\n' < in | sed 's/$/\r/' | "$0" solve digit-removal --approach text-splice | cmp - expected
    iconv -t UTF-16 in | "$0" solve digit-removal | cmp - expected
    wc -w < expected)");
  CHECK(result.output == "100000\n");
}

TEST_CASE("a file that ends exactly on a page is not read past") {
  const Workspace work;
  std::string text = "1364";
  while (text.size() < 4096) text += " 12";
  const ProcessResult result = work.Run({"solve", "digit-removal"}, text);
  CHECK(result.exit_status == 0);
  CHECK(result.output.size() == 2 * 1364);
}

TEST_CASE("what would trip cin gets a note beside the answer") {
  const ProcessResult result =
      Workspace().Run({"solve", "bosumflat"}, "bosumflat.in\n" + kSulkySample);
  CHECK(result.output == "3 4 4 3 2\n");
  CHECK(Contains(result.errors, "cin"));
}

TEST_CASE("bad input leaves the old answer as it was") {
  const Workspace work;
  work.Write("test2.in", "3\n10 20 x\n");
  work.Write("test2.out", "old");
  CheckRefused(work.Run({"solve", "digit-removal", "--files"}), "test2.in:2:7:");
  CHECK(work.Read("test2.out") == "old");
  CheckRefused(work.Run({"solve", "bosumflat", "."}), "directory");
  CheckRefused(work.Run({"solve", "bosumflat", "--files"}), "bosumflat.in");
  CheckRefused(work.Run({"solve", "bosumflat"}, ""), "empty");
}

TEST_CASE("a failed write is reported, and the old answer stays") {
  const Workspace work;
  work.Write("bosumflat.in", work.Run({"gen", "bosumflat"}).output);
  work.Write("bosumflat.out", "old");
  CheckRefused(work.Shell("\"$0\" solve bosumflat bosumflat.in > /dev/full"), "No space", 3);
  CheckRefused(work.Shell("ulimit -f 1; \"$0\" solve bosumflat --files"), "bosumflat.out", 3);
  CHECK(work.Read("bosumflat.out") == "old");
}

TEST_CASE("solve --strict holds the input to the statement") {
  const Workspace work;
  const std::string second_digit_zero = "2\n10000000 12121212\n";
  CHECK(work.Run({"solve", "bosumflat"}, second_digit_zero).output == "0 0\n");
  CheckRefused(work.Run({"solve", "bosumflat", "--strict"}, second_digit_zero), "second digit");
  const std::string too_long = work.Run({"gen", "test2", "--size", "1001"}).output;
  CHECK(work.Run({"solve", "test2"}, too_long).exit_status == 0);
  CheckRefused(work.Run({"solve", "test2", "--strict"}, too_long), "from 1 to 1,000");
}

TEST_CASE("an approach refuses more than its max_size, unless forced", "[slow]") {
  const Workspace work;
  const std::string input = work.Run({"gen", "bosumflat", "--size", "100001"}).output;
  CheckRefused(work.Run({"solve", "bosumflat", "--approach", "pairs"}, input), "wide-tree");
  CHECK((work.Run({"solve", "bosumflat", "--approach", "pairs", "--force"}, input).output ==
         work.Run({"solve", "bosumflat"}, input).output));
}

// ASan cannot start under a cap on address space.
TEST_CASE("endless and lying inputs are refused under a cap on memory and time", "[slow]") {
  const auto [feed, cause] = GENERATE(table<std::string, std::string>({
      {"echo 100000000 12345678", "too few"},
      {"yes 1 | tr -d '\\n'", "the count"},
      {"echo 99999999; yes 1 | tr -d '\\n'", "too large"},
      {"echo 99999999; yes ''", "no number"},
      {"echo 2; yes 12345678", "too many"},
      {"yes", "no number"},
      {"cat /dev/zero", "not a number"},
  }));
  const std::string problem = GENERATE("digit-removal", "bosumflat");
  CAPTURE(feed, problem);
  CheckRefused(
      Workspace().Shell("ulimit -v 120000 -t 10; (" + feed + ") | \"$0\" solve " + problem), cause);
}

TEST_CASE("a mistyped name gets the valid ones") {
  const Workspace work;
  CheckRefused(work.Run({"slove"}), "solve");
  CheckRefused(work.Run({"solve", "bosum"}), "digit-removal, bosumflat");
  CheckRefused(work.Run({"solve", "bosumflat", "--approach", "fast"}), "sort-fenwick");
  CheckRefused(work.Run({"gen", "bosumflat", "--shape", "round"}), "tie-heavy");
  CheckRefused(work.Run({"gen", "bosumflat", "--size", "-5"}), "whole number");
  CheckRefused(work.Run({"gen", "bosumflat", "--size", "100000001"}), "100,000,000");
}

TEST_CASE("a thousands separator in a list of sizes is named") {
  CheckRefused(Workspace().Run({"compare", "bosumflat", "--size", "10,000"}), "a comma separates");
}

// The tag also keeps it from the sanitizers, which cannot start under this limit.
TEST_CASE("explain refuses a large input at its count", "[slow]") {
  CheckRefused(Workspace().Shell(R"(ulimit -v 120000
    (echo 100000000; yes 12345678) | "$0" explain bosumflat -)"),
               "too large to draw: it has N = 100,000,000");
}

TEST_CASE("every command has help with an example, and --version answers") {
  const Workspace work;
  CHECK(work.Run({"--version"}).output == "digitlab " DIGITLAB_VERSION "\n");
  const std::string refusal = work.Run({"nonsense"}).errors;
  const std::vector<std::string> commands = absl::StrSplit(
      refusal.substr(refusal.find("from ") + 5), absl::ByAnyChar(", \n"), absl::SkipEmpty());
  CHECK(commands.size() >= 12);
  for (const std::string& command : commands) {
    const ProcessResult help = work.Run({command, "--help"});
    CAPTURE(help.output);
    CHECK(help.exit_status == 0);
    const std::string example = help.output.substr(help.output.find("Example:\n  "));
    CHECK(Contains(example, "digitlab " + command + " "));
  }
}

TEST_CASE("gen is seeded, and list names its keys") {
  const Workspace work;
  // Pinned, since a class shares inputs by their seeds.
  CHECK(work.Run({"gen", "bosumflat", "--size", "2", "--seed", "7"}).output ==
        "2\n34488074 62324063\n");
  const std::string json = work.Run({"list", "test2", "--json"}).output;
  for (const char* part : {R"("problem": "digit-removal")", R"("approach": "simd")",
                           R"("max_size": 100000000)", R"("exportable": false)"}) {
    CHECK(Contains(json, part));
  }
}

}  // namespace
}  // namespace digitlab
