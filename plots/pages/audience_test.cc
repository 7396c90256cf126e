#include "plots/pages/audience.h"

#include "common/testing/testing.h"
#include "plots/pages/search_index.h"

namespace digitlab {
namespace {

TEST_CASE("students get worksheets and questions, and no key or answer") {
  const FileMap all = {{"a/exercises.md", "Q<details>A<details>B</details>C</details> `<details>`"},
                       {"a/keys/homework.md", "key"},
                       {"assets/game.js", ""},
                       {"lessons/a-worksheet.md", "# Sheet\n![](grid.svg)"},
                       {"lessons/a.md", "![](answer.svg)"},
                       {"lessons/answer.svg", ""},
                       {"lessons/grid.svg", ""}};
  CHECK(TemplatesFor({}, all) == all);
  FileMap pages = TemplatesFor({true}, all);
  CHECK(pages.at("lessons/index.md").ends_with("- [Sheet](a-worksheet.md)\n"));
  pages.erase("lessons/index.md");
  CHECK(pages == FileMap{{"a/exercises.md", "Q `<details>`"},
                         {"assets/game.js", ""},
                         {"lessons/a-worksheet.md", "# Sheet\n![](grid.svg)"},
                         {"lessons/grid.svg", ""}});
}

TEST_CASE("students read no keys folder, and no source of a problem that is held back") {
  Problem problem;
  problem.folder = "approaches/a";
  const Audience audience{true, {&problem}};
  CHECK(audience.MayRead("approaches/ab/loop.cc"));
  for (const char* file :
       {"approaches/a", "approaches/a/loop.cc", "approaches/b/keys", "approaches/b/keys/x.cc"}) {
    CHECK_FALSE(audience.MayRead(file));
    CHECK(Audience().MayRead(file));
  }
}

TEST_CASE("the search index has the words of each section, and none of a menu or a stepper") {
  const std::string page =
      R"(<nav>menu</nav><article><h1 id="t">Top<a class="headerlink">¶</a></h1><p>"a\b"</p>)"
      R"(<div class="stepper"><div>step</div>step</div><h2 id="s">So<code>me</code></h2>)"
      "<td>1</td><td>2\n&lt;</td></article>";
  CHECK(SearchIndexScript({{"a.html", page}, {"a.md", page}}) == R"(window.searchIndex = [
["a.html","Top","Top","\"a\\b\""],
["a.html#s","Top","Some","1 2 &lt;"],
];
)");
}

}  // namespace
}  // namespace digitlab
