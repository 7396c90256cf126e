#include "bench/judge/homework/class_list.h"

#include "bench/judge/homework/homework_testing.h"

namespace digitlab {
namespace {

absl::StatusOr<ClassList> ListFrom(const std::string& text) {
  return ReadClassList(HandedIn(FileTexts{{"list", text}}).Path("list"));
}

Names ListedIn(const std::string& text) {
  Names names;
  for (const ListedStudent& student : Unwrap(ListFrom(text)).students)
    names.push_back(student.shown);
  return names;
}

Homework WithList(const std::string& text, const FileTexts& files) {
  const ClassList list = Unwrap(ListFrom(text));
  return Unwrap(FindHomework({HandedIn(files).Path()}, Marking{&list}));
}

TEST_CASE("a class list gives the same names however it was saved") {
  const std::string text = GENERATE(
      "Student A\nElev Ș", "\uFEFFStudent A \r\n\r\n Elev\u00A0 Ș\r\n", "1. Student A\r2) Elev Ș\r",
      "Name\nStudent A\nElev S\u0326\n", "1,Student A,9A\n2,Elev Ș,9B\n",
      "Class 9A;;\n;;\nNr.;Nume;Prenume\n1;Student;A\n2;Elev;Ș\n",
      "sep=;\r\nE-mail;\"Full name\";Notes\r\na@school.invalid;\"Student A\";\"ill,\nsays "
      "\"\"no\"\"\"\r\n;Elev Ș;\r\n",
      "Vārds\tUzvārds\nStudent\tA\nVārds\tUzvārds\nElev\tȘ\n",
      "Student,ID,Section\n    Points Possible,,\nStudent A,101,9A\nElev Ș,102,9A\n");
  CAPTURE(text);
  CHECK(ListedIn(text) == Names{"Student A", "Elev Ș"});
}

TEST_CASE("a class list keeps commas and namesakes, and refuses what it cannot read") {
  CHECK(ListedIn("A, Student\nB, Student\n") == Names{"A, Student", "B, Student"});
  CHECK(ListedIn("Student A\nStudent A\n") == Names{"Student A (1)", "Student A (2)"});
  CHECK(ListedIn(std::string("\xFF\xFE"
                             "a\0n\0a\0\n\0b\0",
                             12)) == Names{"ana", "b"});
  CHECK(Contains(Message(ListFrom(std::string("a\0n\0a\0", 6)).status()), "no byte order mark"));
  CHECK(Contains(Message(ListFrom("Elev \xAA\n").status()), "code page"));
  CHECK(Contains(Message(ListFrom(Packed({{"sheet.xml", ""}})).status()), "CSV UTF-8"));
  CHECK(Contains(Message(ListFrom("\n").status()), "no names"));
  CHECK(Contains(Message(ListFrom("\"Student A\nStudent B\n").status()), "never closed"));
}

TEST_CASE("everyone on the list gets a row, under the list's name") {
  const Homework homework = WithList(
      "Student A\nElev Ș\nStudent C\nStudent C Junior\nPupil Middle E\nStudent F\nStudent G\n",
      {{"a_student.c", Printing(1)},
       {"tema-ElevS/main.c", Printing(1)},
       {"Student C Junior - tema.c", Printing(1)},
       {"Pupil E.c", Printing(1)},
       {"student-f.txt", "Tomorrow."},
       {"x7/Student G.c", Printing(1)},
       {"stranger.c", Printing(1)}});
  REQUIRE(RowsIn(homework) ==
          Names{"Pupil Middle E: Pupil E.c", "Student C Junior: Student C Junior - tema.c",
                "Student A: a_student.c", "stranger: stranger.c", "Elev Ș: main.c",
                "Student G: Student G.c", "Student F: NJ", "Student C: NJ"});
  CHECK(Contains(homework.programs[0].note, "taken to be theirs"));
  CHECK(Contains(homework.programs[3].note, "matches nobody"));
  CHECK(Contains(homework.absent[1].absence, "nothing came"));
}

TEST_CASE("a file that matches two, or a student who matches two files, is shown as such") {
  const Homework pair =
      WithList("Student A\nStudent B\n", {{"Student A and Student B.c", Printing(1)}});
  REQUIRE(RowsIn(pair).size() == 3);
  CHECK(Contains(pair.programs[0].note, "matches 2 on the class list: Student A, Student B"));
  CHECK(!pair.programs[0].listed);

  const FileTexts twins = {{"9A/Student A.c", Printing(1)}, {"9B/Student A.c", Printing(1)}};
  for (const char* list : {"Student A\n", "Student A\nStudent A\n"}) {
    const Homework homework = WithList(list, twins);
    REQUIRE(RowsIn(homework) == Names{"9A/Student A: Student A.c", "9B/Student A: Student A.c"});
    CHECK(Contains(homework.programs[0].note, "on the class list"));
  }
  CHECK(RowsIn(WithList("Name,Class\nStudent A,9B\nStudent A,9A\n", twins)) ==
        Names{"Student A (2): Student A.c", "Student A (1): Student A.c"});
}

TEST_CASE("the list settles whether a folder is one student or several") {
  CHECK(RowsIn(WithList("a\nb\nc\nd\ne\n", {{"a/x.c", Printing(1)},
                                            {"a/y.c", Printing(2)},
                                            {"a/z.c", Printing(3)},
                                            {"b/main.c", Printing(1)},
                                            {"c/main.c", Printing(1)},
                                            {"late/d.c", Printing(1)},
                                            {"late/e.pdf", ""}})) ==
        Names{"a: x.c", "a: y.c", "a: z.c", "b: main.c", "c: main.c", "d: d.c", "e: NJ"});
}

TEST_CASE("a spoiled worksheet is refused, and not taken for a plain list") {
  const std::string row = GENERATE("Participant 3,c,-,n/a,10,Yes,-", "Participant 3,c,-,,,Yes,-",
                                   "three,c,-,,10,Yes,-");
  const std::string text =
      "Identifier,Full name,Status,Grade,Maximum grade,Can change,Last modified\n"
      "Participant 1,a,-,,10,Yes,-\nParticipant 2,b,-,,10,Yes,-\n";
  CHECK(Unwrap(ListFrom(text)).worksheet.has_value());
  CHECK(Contains(Message(ListFrom(text + row).status()), "looks like Moodle's worksheet"));
}

TEST_CASE("a worksheet is known by its shape, in any language") {
  const Worksheet sheet =
      Unwrap(
          ListFrom("ID;Vollständiger "
                   "Name;Abteilung;Status;Gruppe;Bewertung;Bestwertung;Änderbar;Zuletzt geändert\n"
                   "Teilnehmer/in7;Student A;9;Entwurf (nicht abgegeben) - spät;G (1);;7,50;Ja;-\n"
                   "Teilnehmer/in12;Student B;9;Keine Abgabe;G (1);7,50;7,50;Ja;-\n"))
          .worksheet.value_or(Worksheet());
  REQUIRE(sheet.grade_column == 5);
  CHECK(sheet.NumberAt(1) == "12");
  CHECK(sheet.IsDraftAt(0));
  CHECK(!sheet.IsDraftAt(1));
  CHECK(sheet.GradeFor(40) == "3,00");

  const Worksheet blind =
      Unwrap(ListFrom("Identifier,Status,Grade,Scale,Grade can be changed,Last modified (grade)\n"
                      "Participant 7,No submission,,\"Weak\n Fair\n Good\",Yes,-\n"))
          .worksheet.value_or(Worksheet());
  REQUIRE(blind.grade_column == 2);
  CHECK(blind.NameAt(0) == "Participant 7");
  CHECK(Names{blind.GradeFor(0), blind.GradeFor(40), blind.GradeFor(100)} ==
        Names{"Weak", "Fair", "Good"});
}

}  // namespace
}  // namespace digitlab
