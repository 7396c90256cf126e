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

TEST_CASE("Google Classroom's names give the student, on either side of the dash") {
  CHECK(RowsOfClass({{"Student A - Week 1.c", Printing(1)},
                     {"Student A - Week 1(1).c", Printing(1)},
                     {"Student B - Week 1.docx", "PK\3\4"},
                     {"mine - Student C.c", Printing(1)},
                     {"draft - Student C.c", "int one() { return 1; }"},
                     {"main - student-d.c", Printing(1)}}) ==
        Names{"Student A: Student A - Week 1.c", "student-d: main - student-d.c",
              "Student C: mine - Student C.c", "Student B: NJ"});
  CHECK(RowsOfClass({{"main.c", Printing(1)}, {"main(1).c", Printing(1)}}) ==
        Names{"main(1): main(1).c", "main: main.c"});
  CHECK(RowsOfClass({{"Student A -  - Copy.c", Printing(1)}}) ==
        Names{"Student A: Student A -  - Copy.c"});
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
                     {"statement.pdf", ""},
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

TEST_CASE("in a folder that may be a group's, nobody is taken for a neighbour's copy") {
  CHECK(RowsOfClass({{"monday/s1.c", Printing(1)},
                     {"monday/s10.c", Printing(1)},
                     {"monday/s1 (2).c", Printing(1)},
                     {"tuesday/Student A/main.c", Printing(1)},
                     {"tuesday/Student B/main.c", Printing(1)},
                     {"tuesday/Student C/main.exe", ""}}) ==
        Names{"monday: s1.c", "monday: s10.c", "tuesday/Student A: main.c",
              "tuesday/Student B: main.c", "tuesday/Student C: NJ"});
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
