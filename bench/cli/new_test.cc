#include <map>

#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

std::map<std::string, std::string> TextsUnder(const std::filesystem::path& folder) {
  std::map<std::string, std::string> texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_directory()) continue;
    texts[entry.path().lexically_relative(folder)] = Unwrap(ReadFile(entry, 1U << 20U));
  }
  return texts;
}

TEST_CASE("new copies the whole of an example", "[new]") {
  const Workspace here;
  const std::filesystem::path examples = DIGITLAB_SOURCE_DIR "/approaches/examples";
  REQUIRE(here.Run({"new", "term 1/sorting"}).exit_status == 0);
  CHECK(TextsUnder(here.Path("term 1/sorting")) == TextsUnder(examples / "inversions"));
  create_directory(here.Path("empty"));
  REQUIRE(here.Run({"new", "empty", "--interactive"}).exit_status == 0);
  CHECK(TextsUnder(here.Path("empty")) == TextsUnder(examples / "guess-number"));
}

TEST_CASE("new names the folder as a shell and the other commands need it", "[new]") {
  for (const auto& [typed, shown] : std::map<std::string, std::string>{
           {".", "."}, {"a", "./a"}, {"a/b", "a/b"}, {"-a/b", "./-a/b"}, {"a $b", "'./a $b'"}}) {
    const ProcessResult result = Workspace().Run({"new", "--", typed});
    CAPTURE(result.output, result.errors);
    CHECK(Contains(result.output, "digitlab compare " + shown + " "));
  }
}

TEST_CASE("new mixes with nothing that is there", "[new]") {
  const Workspace here;
  here.Write("used/.notes", "mine");
  here.Write("file", "");
  create_symlink("gone", here.Path("link"));
  for (const char* taken : {"used", "file", "link", "."}) {
    CheckRefused(here.Run({"new", taken}), "is there already");
  }
  CheckRefused(here.Run({"new", ""}), "the name of a folder");
  remove(here.Path("link"));
  CHECK(TextsUnder(here.Path()).size() == 2);
}

TEST_CASE("new can be tried again after a write has failed", "[new]") {
  const Workspace here;
  here.Shell(R"(ulimit -f 1; "$0" new a --interactive)");
  CHECK(is_empty(here.Path("a")));
  CHECK(here.Run({"new", "a"}).exit_status == 0);
}

TEST_CASE("an example's shapes run by hand, though one is called random", "[new]") {
  for (const std::string flag : {"", "--interactive"}) {
    const ProcessResult result = Workspace().Shell(R"("$0" new . )" + flag + R"( >/dev/null
      for shape in shapes/*; do
        python3 "$shape" 1000 7 | python3 input_validators/validate.py; echo $?
        cmp <(python3 "$shape" 1000 7) <(python3 "$shape" 1000 7)
      done)");
    CHECK(result.output + result.errors == "42\n42\n");
  }
}

}  // namespace
}  // namespace digitlab
