// The write-ups, as a student meets them on a git host.
#include <regex>

#include "absl/strings/str_split.h"
#include "approaches/problems.h"
#include "bench/cli/cli_testing.h"
#include "common/os/embedded.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

std::string SectionOf(const std::string& page, const std::string& heading) {
  for (const std::string& section : Sections(page)) {
    if (section.starts_with("## " + heading + "\n")) return section;
  }
  return "";
}

std::size_t WordsOnView(const std::string& page) {
  const std::string shown = std::regex_replace(page, std::regex("<!--.*?-->|\\|"), "");
  const std::vector<std::string> words =
      absl::StrSplit(shown, absl::ByAnyChar(" \n"), absl::SkipEmpty());
  return words.size();
}

TEST_CASE("a write-up opens with the problem and a file to fill in, and gives nothing away",
          "[docs]") {
  const std::string name = GENERATE("digit-removal", "bosumflat", "guessing");
  const std::string opening = Unwrap(EmbeddedFile("docs/" + name + "/index.md"));
  const std::vector<std::string> headings = Headings(opening);
  CHECK(std::vector(headings.begin() + 1, headings.end()) ==
        std::vector<std::string>{"The problem", "Try it first", "The path", "Going further"});
  CHECK(Contains(SectionOf(opening, "Try it first"), "(../programs/" + name + "-lab.cpp)"));

  const std::string before = Unwrap(EmbeddedFile("docs/index.md")) + opening;
  for (const char* kind : {"figure", "table", "value", "listing", "picture", "catalog"})
    CHECK_FALSE(Contains(before, std::string("fill: ") + kind));
  for (const Approach& approach : Unwrap(FindProblem(name))->approaches)
    CHECK_FALSE(Contains(before, MarkdownCode(approach.name)));
}

TEST_CASE("a write-up's path is short, leads on from page to page, and ends with the ranking",
          "[docs]") {
  const std::string name = GENERATE("digit-removal", "bosumflat", "guessing");
  const auto page = [&name](const std::string& file) {
    return Unwrap(EmbeddedFile("docs/" + name + "/" + file));
  };
  const std::vector<Link> path = LocalLinks(SectionOf(page("index.md"), "The path"));
  REQUIRE((path.size() == 4 || path.size() == 5));
  CHECK(path.back().path == "ranking.md");
  std::size_t words = WordsOnView(page("ranking.md"));
  for (std::size_t at = 0; at + 1 < path.size(); ++at) {
    const std::string text = page(path[at].path);
    INFO(name << "/" << path[at].path);
    CHECK(Contains(text, "[The path](index.md#the-path), page " + std::to_string(at + 1)));
    CHECK(LocalLinks(text).back().path == path[at + 1].path);
    words += WordsOnView(text);
  }
  CHECK(words < 4500);  // Half an hour, at 150 a minute.
}

}  // namespace
}  // namespace digitlab
