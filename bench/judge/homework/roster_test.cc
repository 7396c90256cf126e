#include "bench/judge/feedback/aliases.h"
#include "bench/judge/feedback/leaderboard.h"
#include "bench/judge/homework/homework_testing.h"

namespace digitlab {
namespace {

TEST_CASE("Moodle's folders and flat names give a row for each student") {
  const std::string joint = GENERATE("_/", "/", "_");
  const auto in = [&](const std::string& who, const std::string& file) {
    return who + "_assignsubmission_" + (file == "onlinetext.html" ? "onlinetext" : "file") +
           joint + file;
  };
  const HandedIn folder({{in("Student A_1", "main.c"), "#include \"one.h\"\n" + Printing(1)},
                         {in("Student A_1", "one.h"), ""},
                         {in("Student A_1", "onlinetext.html"), "<p>See the file.</p>"},
                         {in("Student B_2", "onlinetext.html"), "<p>Tomorrow.</p>"},
                         {in("Student C_3", "main.exe"), "MZ"},
                         {in("Student C_4", "work.zip"), Packed({{"main.c", Printing(1)}})},
                         {"marks.csv", ""}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(homework.programs.size() == 2);
  CHECK(homework.programs[0].student == "Student A");
  CHECK(homework.programs[0].companions == std::vector<std::filesystem::path>{"one.h"});
  CHECK(homework.programs[0].warnings.empty());
  CHECK(homework.programs[1].student == "Student C (4)");
  REQUIRE(homework.absent.size() == 2);
  CHECK(Contains(homework.absent[0].absence, "a text with no program"));
  CHECK(Contains(homework.absent[1].absence, "a Windows program"));
}

TEST_CASE("Canvas's numbers gather a student's files") {
  const std::string typed =
      "<html><head><title>Week 3: Student C</title></head><body><h1>Week 3: Student C</h1>"
      "<div><p>print(input())</p></div></body></html>";
  const HandedIn folder({{"studenta_101_9001_main.c", "#include \"cut.h\"\n" + Printing(1)},
                         {"studenta_101_9002_cut-1.h", ""},
                         {"studenta_LATE_102_9003_main-1.c", Printing(1)},
                         {"studenta_LATE_102_9004_screenshot.png", ""},
                         {"studentc_103_text.html", typed},
                         {"studentd_104_link.html", "<a>There.</a>"}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(RowsIn(homework) == Names{"studenta (101): studenta_101_9001_main.c",
                                    "studenta (102): studenta_LATE_102_9003_main-1.c",
                                    "studentc: studentc_103_text.html", "studentd: NJ"});
  CHECK(homework.programs[0].companions == std::vector<std::filesystem::path>{"cut.h"});
  CHECK(Unwrap(ReadSource(homework.programs[2].path)).starts_with("print("));

  CHECK(RowsOfClass({{"tema_9_1_a.c", Printing(1)}, {"tema_9_2_b.c", Printing(1)}}) ==
        Names{"tema_9_1_a: tema_9_1_a.c", "tema_9_2_b: tema_9_2_b.c"});
}

TEST_CASE("among dashes, the student is the part that varies") {
  CHECK(RowsOfClass({{"Student A - Week 1.c", Printing(1)},
                     {"Student B - Week 1.docx", "PK\3\4"},
                     {"mine - Student C.c", Printing(1)},
                     {"draft - Student C.c", "int one() { return 1; }"},
                     {"screen - Student C.png", ""},
                     {"main - student-d.c", Printing(1)}}) ==
        Names{"Student A: Student A - Week 1.c", "student-d: main - student-d.c",
              "Student C: mine - Student C.c", "Student B: NJ"});
  CHECK(RowsOfClass(
            {{"9A - Student A - tema.c", Printing(1)}, {"9A - Student B - tema.c", Printing(1)}}) ==
        Names{"Student A: 9A - Student A - tema.c", "Student B: 9A - Student B - tema.c"});
  CHECK(RowsOfClass({{"a 9A - Some Title.c", Printing(1)}, {"b 9A - Some Title.c", Printing(1)}}) ==
        Names{"a 9A: a 9A - Some Title.c", "b 9A: b 9A - Some Title.c"});
  CHECK(RowsOfClass({{"Student A -  - Copy.c", Printing(1)}}) ==
        Names{"Student A: Student A -  - Copy.c"});

  const HandedIn folder({{"a - x.c", "#include \"cut.h\"\n" + Printing(1)},
                         {"a - cut.h", ""},
                         {"b - y.c", Printing(1)}});
  CHECK(Unwrap(FindHomework({folder.Path()})).programs.at(0).companions.size() == 1);
}

TEST_CASE("a second file of one name may be a namesake's, and is never dropped") {
  CHECK(RowsOfClass({{"main.c", Printing(1)}, {"main(1).c", Printing(1)}}) ==
        Names{"main(1): main(1).c", "main: main.c"});
  CHECK(RowsOfClass({{"a - Week 1.c", Printing(1)}, {"a - Week 1(1).c", Printing(1)}}).size() == 2);
  CHECK(RowsOfClass({{"red/main.c", Printing(1)},
                     {"red/main(1).c", Printing(1)},
                     {"blue/main.c", Printing(1)},
                     {"blue/main(1).c", Printing(1)}})
            .size() == 4);
}

TEST_CASE("among folders of one program each, a folder of two is one student's") {
  CHECK(RowsOfClass({{"a/fast.c", Printing(1)},
                     {"a/slow.c", Printing(2)},
                     {"b/main.c", Printing(1)},
                     {"b/main - Copy.c", Printing(1)},
                     {"c/main.c", Printing(1)},
                     {"d/mine.c", Printing(1)},
                     {"d/picture.png", ""},
                     {"e/main.c", Printing(1)}}) ==
        Names{"a: fast.c", "a: slow.c", "b: main.c", "c: main.c", "d: mine.c", "e: main.c"});
}

TEST_CASE("a folder that everyone shares is nobody's name") {
  CHECK(RowsOfClass({{"9A/week3/a/main.c", Printing(1)},
                     {"9A/week3/b/main.c", Printing(1)},
                     {"9B/week3/c/main.c", Printing(1)},
                     {"9B/week3/d/tema.pdf", ""}}) ==
        Names{"9A/a: main.c", "9A/b: main.c", "9B/c: main.c", "9B/d: NJ"});
  CHECK(RowsOfClass({{"9A/a.c", Printing(1)}, {"class 10/b/main.c", Printing(1)}}) ==
        Names{"9A/a: a.c", "class 10/b: main.c"});
  CHECK(RowsOfClass({{"red/a.c", Printing(1)}, {"red/b.pdf", ""}, {"blue/c.c", Printing(1)}}) ==
        Names{"blue/c: c.c", "red/a: a.c", "red/b: NJ"});
  FileTexts repositories;
  for (const std::string login : {"a", "b"}) {
    for (const char* file : {"/README.md", "/poza.png", "/.git/HEAD", "/tema3.c"}) {
      repositories["clasa-9-submissions/clasa-9-" + login + file] = Printing(1);
    }
  }
  CHECK(RowsOfClass(repositories) == Names{"clasa-9-a: tema3.c", "clasa-9-b: tema3.c"});
}

TEST_CASE("Teams' shelves are known by their shape, in any language") {
  CHECK(RowsOfClass({{"Gesendete Dateien/a/Woche 3/1. Version/early.c", Printing(2)},
                     {"Gesendete Dateien/a/Woche 3/2. Version/last.c", Printing(1)},
                     {"Gesendete Dateien/c/Woche 3/1. Version/photo.png", ""},
                     {"Arbeitsdateien/a/Woche 3/later.c", Printing(3)},
                     {"Arbeitsdateien/b/Woche 3/main.c", Printing(1)}}) ==
        Names{"b: main.c", "a: last.c", "c: NJ"});
}

TEST_CASE("of Teams' folders, the last version that was turned in is judged") {
  const HandedIn folder({{"Student Work/Submitted files/a/Week 1/Version 2/early.c", Printing(2)},
                         {"Student Work/Submitted files/a/Week 1/Version 10/last.c", Printing(1)},
                         {"Student Work/Working files/a/Week 1/later.c", Printing(3)},
                         {"Student Work/Working files/b/Week 1/main.c", Printing(1)},
                         {"Student Work/Submitted files/c/Week 1/Version 1/photo.png", ""}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(RowsIn(homework) == Names{"a: last.c", "b: main.c", "c: NJ"});
  CHECK(Contains(homework.programs[0].note, "an earlier version"));
  CHECK(Contains(homework.programs[1].note, "never turned in"));
}

TEST_CASE("what a teacher keeps beside the homework is no student") {
  CHECK(RowsOfClass({{"a.c", Printing(1)},
                     {"b.exe", "MZ"},
                     {"c/screenshot.png", ""},
                     {"README.md", "```\n" + Printing(1)},
                     {"notes.txt", ""},
                     {"Student A.c:Zone.Identifier", "[ZoneTransfer]"},
                     {"statement.pdf", ""},
                     {"statement.ro.md", "```\n" + Printing(1)},
                     {"tempCodeRunnerFile.c", Printing(1)},
                     {"tests/1.in", "1"},
                     {"week 1/leaderboard.html", "Written by digitlab"},
                     {"digitlab-kept-1/feedback/a.c.txt", "Written by digitlab"},
                     {"Thumbs.db", ""}}) == Names{"a: a.c", "b: NJ", "c: NJ"});
}

TEST_CASE("one person's project is not taken for a class") {
  CHECK(RowsOfClass({{"a/main.py", "import cut\nprint(cut.read())"},
                     {"a/cut.py", "def read(): return input()"},
                     {"a/report.docx", ""}}) == Names{"a: main.py"});
  CHECK(
      RowsOfClass({{"9A/a/main.c", Printing(1)}, {"9B/a/main.exe", ""}, {"9B/b.c", Printing(1)}}) ==
      Names{"9A/a: main.c", "9B/b: b.c", "9B/a: NJ"});
}

TEST_CASE("what lies beside a student's program is not taken for other students") {
  CHECK(RowsOfClass({{"a/main.c", Printing(1)},
                     {"a/diagram.png", ""},
                     {"a/how it works.pdf", ""},
                     {"b/mine.c", Printing(1)},
                     {"b/lib/cut.h", ""},
                     {"b/cut.c", "int cut;"}}) == Names{"a: main.c", "b: mine.c"});
}

TEST_CASE("a module that a program imports is not taken for another student") {
  CHECK(RowsOfClass({{"a/digits.py", "import cut\nprint(cut.BASE, input())"},
                     {"a/cut.py", "BASE = 10"},
                     {"b/main.c", Printing(1)}}) == Names{"a: digits.py", "b: main.c"});
}

TEST_CASE("in a folder that may be a group's, nobody is taken for a neighbour's copy") {
  CHECK(RowsOfClass({{"monday/s1.c", Printing(1)},
                     {"monday/s10.c", Printing(1)},
                     {"monday/s1 (2).c", Printing(1)},
                     {"tuesday/Student A/main.c", Printing(1)},
                     {"tuesday/Student B/main.c", Printing(1)},
                     {"tuesday/Student C/main.exe", ""}}) ==
        Names{"monday/s1 (2): s1 (2).c", "monday/s1: s1.c", "monday/s10: s10.c",
              "tuesday/Student A: main.c", "tuesday/Student B: main.c", "tuesday/Student C: NJ"});
}

TEST_CASE("an alias does not depend on the other students") {
  const TempFolder state = Unwrap(TempFolder::Make());
  setenv("XDG_STATE_HOME", state.Path().c_str(), 1);
  const Submission first{.name = "a/one.c", .student = "a"};
  const Submission again{.name = "a/two.c", .student = "a"};
  const Submission other{.name = "b/one.c", .student = "b"};
  const std::string alias = PublicNames({first}, true).front();
  CHECK(PublicNames({other, again}, true).back() == alias);
  CHECK(PublicNames({first, again}, true) == Names{alias, alias + " (2)"});
  CHECK(AliasOf(other) != alias);
}

}  // namespace
}  // namespace digitlab
