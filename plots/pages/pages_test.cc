#include "common/testing/testing.h"
#include "plots/pages/excerpt.h"
#include "plots/pages/markdown.h"
#include "plots/pages/navigation.h"
#include "plots/pages/regions.h"
#include "plots/pages/site.h"

namespace digitlab {
namespace {

absl::StatusOr<std::string> FilledWithWords(const std::string& page, bool keep_markers = true) {
  const auto fill = [](const Region& region) -> absl::StatusOr<std::string> {
    if (region.kind == "bad") return BadInput("no good");
    return region.kind == "lines" ? "one\n\n  two\n" : region.rest;
  };
  return FillRegions("page.md", page, fill, keep_markers);
}

TEST_CASE("a region is filled, and filling it again changes nothing") {
  const auto [page, filled] = GENERATE(table<std::string, std::string>({
      {"It is <!-- fill: say new -->old<!-- end -->.",
       "It is <!-- fill: say new -->new<!-- end -->."},
      {"A <!-- fill: say 1 -->, <!-- fill: say 2 -->",
       "A <!-- fill: say 1 -->1<!-- end -->, <!-- fill: say 2 -->2<!-- end -->"},
      {"<!-- fill: say 1 --> leads", "<wbr><!-- fill: say 1 -->1<!-- end --> leads"},
      {"- <!-- fill: say 1 --> leads", "- <wbr><!-- fill: say 1 -->1<!-- end --> leads"},
      {"- a\n\n  <!-- fill: lines -->\n",
       "- a\n\n  <!-- fill: lines -->\n\n  one\n\n    two\n\n  <!-- end -->\n"},
      {"`<!-- fill: bad -->`\n```\n<!-- fill: bad -->\n```\n",
       "`<!-- fill: bad -->`\n```\n<!-- fill: bad -->\n```\n"},
  }));
  CHECK(Unwrap(FilledWithWords(page)) == filled);
  CHECK(Unwrap(FilledWithWords(filled)) == filled);
}

TEST_CASE("a report's pages lose their markers") {
  CHECK(Unwrap(FilledWithWords("It is <!-- fill: say new -->old<!-- end -->.", false)) ==
        "It is new.");
}

TEST_CASE("every faulty marker is reported with its line") {
  const auto filled = FilledWithWords(
      "<!-- end -->\n<!-- fill: bad -->\nSee <!-- fill: lines -->\n<!-- fill: say\n<!-- end -->");
  CHECK(Message(filled.status()) ==
        "page.md:1: this end has no fill marker before it\npage.md:2: no good\n"
        "page.md:3: a lines marker needs a line to itself\npage.md:4: this marker has no -->");
}

TEST_CASE("a marker's arguments may be quoted") {
  const RegionArguments arguments = SplitArguments(R"(a  b from="x = 1" to=y)");
  CHECK(arguments.words == std::vector<std::string>{"a", "b"});
  CHECK(arguments.Option("from") == "x = 1");
  CHECK(arguments.Option("to") == "y");
}

TEST_CASE("links are found in prose, and only local ones") {
  const auto links = LocalLinks(
      "[`a[i]`](x.md#top) ![b \\] c](y.svg) [web](https://example.org) "
      "`f[i](x)`\n```\ng[i](x)\n```");
  REQUIRE(links.size() == 2);
  CHECK(links[0].Markdown() == "[`a[i]`](x.md#top)");
  CHECK(links[0].anchor == "#top");
  CHECK(links[1].Markdown() == "![b \\] c](y.svg)");
  CHECK(ResolveLink("a/b.md", "../../approaches/c/") == "../approaches/c");
  CHECK(ResolveLink("../README.md", "docs/a/b.md") == "a/b.md");
  CHECK(RelativeLink("../README.md", "figures/x.svg") == "docs/figures/x.svg");
  CHECK(RelativeLink("a/b.md", "../approaches/c.cc") == "../../approaches/c.cc");
}

TEST_CASE("an excerpt is a definition, a block or a run of lines") {
  const std::string add =
      "// Adds.\nvoid Add(int a,\n         int b) {\n  if (a) {\n    b++;\n  }\n}\n";
  const std::string listing =
      "void Add(int, int);\nvoid ReAdd() { Add(1, 2); }\n\n" + add + "int z;\n";
  CHECK(Unwrap(ExcerptDefinition(listing, "Add")) == add);
  CHECK(Unwrap(ExcerptLines(listing, "if (a)", "")) == "if (a) {\n  b++;\n}\n");
  CHECK(Unwrap(ExcerptLines(listing, "if (a)", "b++")) == "if (a) {\n  b++;\n");
  CHECK_FALSE(ExcerptDefinition(listing, "Gone").ok());
  CHECK_FALSE(ExcerptLines(listing, "b++", "if (a)").ok());
}

FileMap SiteOf(const std::string& page) {
  const auto site = BuildSite({{"index.md", page}}, {});
  if (absl::IsNotFound(site.status())) SkipTest(Message(site.status()));
  return Unwrap(site);
}

TEST_CASE("a fold holds Markdown, and one in a listing stays text") {
  const std::string html = SiteOf(
                               "<details markdown>\n<summary>Key</summary>\n\n- "
                               "*a*\n\n</details>\n\n```\n<details>\n```\n")
                               .at("index.html");
  CHECK(Contains(html, "<details>\n<summary>Key</summary>\n<ul>\n<li><em>a</em></li>"));
  CHECK(Contains(html, "&lt;details&gt;"));
}

TEST_CASE("the search index has the words of each section, and none of a menu or a stepper") {
  const FileMap site = SiteOf(R"(# Top

"a\b"

<div class="stepper"><div>step</div>step</div>

Fill the window
{ .stepper-links }

## So`me`

<table><tr><td>1</td><td>2
&lt;</td></tr></table>
)");
  CHECK(site.at(kSearchIndexFile) ==
        R"(window.searchIndex = [["index.html", "Top", "Top", "\"a\\b\""], )"
        R"(["index.html#some", "Top", "Some", "1 2 <"]];)"
        "\n");
}

TEST_CASE("the menu follows the lists and the headings of the index pages") {
  const FileMap files = {
      {"index.md", "# Top\n- [z](z/index.md)\n## Alone\n| [a](more/a.md) |"},
      {"about.md", "# It's `us`"},
      {"more/a.md", "# A"},
      {"source/x.cc.md", "# x"},
      {"z/index.md", "# Z: a problem\n[ro](ro.md)\n## The path\n1. [2](two.md)\n2. [1](one.md)"},
      {"z/one.md", "# One"},
      {"z/other.md", "# Other"},
      {"z/ro.md", "# Ro"},
      {"z/two.md", "# Two"}};
  CHECK(NavigationYaml(files) == R"(nav:
  - 'Home': 'index.md'
  - 'Z':
      - 'Z: a problem': 'z/index.md'
      - 'The path':
          - 'Two': 'z/two.md'
          - 'One': 'z/one.md'
      - 'Ro': 'z/ro.md'
      - 'Other': 'z/other.md'
  - 'More':
      - 'A': 'more/a.md'
  - 'It''s us': 'about.md'
)");
}

}  // namespace
}  // namespace digitlab
