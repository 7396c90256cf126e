#include "plots/pages/audience.h"

#include "common/testing/testing.h"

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

}  // namespace
}  // namespace digitlab
