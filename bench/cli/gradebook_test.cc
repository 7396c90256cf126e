// From Moodle's download and worksheet to the two files that go back.
#include "absl/strings/str_replace.h"
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

constexpr const char* kRightHomework = R"(import sys
for i, word in enumerate(sys.stdin.read().split()[1:]):
    at = len(word) - 1 - i % len(word)
    print(int(word[:at] + word[at + 1:]), end=" ")
)";

// The grades are at <A>, <B> and <C>, and what a student typed is at <F>.
constexpr const char* kWorksheet =
    "\uFEFFIdentificator,\"Nume complet\",Status,Notă,\"Nota maximă\",Modificabilă,\"Text online\","
    "\"Ultima modificare (notă)\",Comentarii\n"
    "\"Participant 11\",\"Elev Ș\",Trimis,<A>,\"10,00\",Da,,-,\n"
    "\"Participant 12\",\"Elev Ș\",\"Ciornă (netrimisă)\",<B>,\"10,00\",Da,<F>,-,\"- "
    "bine,\n\"\"da\"\"\"\n"
    "\"Participant 13\",.Elev_C,Nimic,<C>,\"10,00\",Da,,-,\n"
    "\"Participant 14\",\"Elev D\",Nimic,\"9,00\",\"10,00\",Da,,-,\n";

std::string WorksheetWith(const std::string& a, const std::string& b, const std::string& c,
                          const std::string& typed) {
  return absl::StrReplaceAll(kWorksheet, {{"<A>", a}, {"<B>", b}, {"<C>", c}, {"<F>", typed}});
}

TEST_CASE("the worksheet comes back filled in, with feedback that Moodle matches to everyone") {
  const Workspace here;
  here.Write("sheet.csv", WorksheetWith("", "", "", "=1+1"));
  here.Write("class/Elev Ș_11_assignsubmission_file/a.py", "print(input())");
  here.Write("class/Elev Ș_11_assignsubmission_file/b.py", kRightHomework);
  here.Write("class/Elev Ș_12_assignsubmission_file/a.py", "print(input())");
  const ProcessResult result = here.Run({"judge", "digit-removal", "class", "--class-list",
                                         "sheet.csv", "--out", "out", "--csv", "marks.csv"});
  CAPTURE(result.errors);
  REQUIRE(result.exit_status == 1);
  CHECK(here.Read("out/grades.csv") == WorksheetWith("\"10,00\"", "\"0,00\"", "\"0,00\"", "'=1+1"));
  CHECK(Contains(result.errors, "keeps your grade, with nothing to judge, for 1 student: Elev D"));

  const std::string marks = here.Read("marks.csv");
  CHECK(marks.starts_with("\uFEFFstudent,score,place,"));
  CHECK(Contains(marks, "\n\"Elev Ș (11)\",100,1,"));
  CHECK(Contains(marks, "\n\".Elev_C\",0,"));
  CHECK(Contains(marks, "a draft that was never submitted"));

  const ProcessResult zip = here.Shell(
      "python3 -X utf8 -c \"import zipfile; z = zipfile.ZipFile('out/feedback.zip')\n"
      "for n in sorted(z.namelist()): print(n, z.read(n).count(b'Score:'))\"");
  CHECK(zip.output ==
        "Elev C_13_assignsubmission_file_feedback.txt 1\n"
        "Elev D_14_assignsubmission_file_feedback.txt 1\n"
        "Elev Ș_11_assignsubmission_file_feedback.txt 2\n"
        "Elev Ș_12_assignsubmission_file_feedback.txt 1\n");
}

TEST_CASE("a class list that lies among the homework is no student") {
  const Workspace here;
  here.Write("class/Our Class.txt", "Student A\nStudent B\n");
  here.Write("class/Student A.py", kRightHomework);
  const ProcessResult result = here.Run(
      {"judge", "digit-removal", "class", "--list", "--class-list", "class/Our Class.txt"});
  CHECK(Contains(result.output, "nothing came"));
  CHECK(!Contains(result.output, "Our Class"));
}

TEST_CASE("no grade is given on a guess") {
  const Workspace here;
  const std::string sheet = WorksheetWith("", "", "", "");
  here.Write("sheet.csv", sheet);
  here.Write("other/Elev D_99_assignsubmission_file/a.py", kRightHomework);
  CheckRefused(here.Run({"judge", "digit-removal", "other", "--class-list", "sheet.csv"}),
               "same one");

  here.Write("loose/Elev Ș.py", kRightHomework);
  CheckRefused(here.Run({"judge", "digit-removal", "loose", "--class-list", "sheet.csv", "--csv",
                         "sheet.csv"}),
               "overwrite the class list");
  const ProcessResult result =
      here.Run({"judge", "digit-removal", "loose", "--class-list", "sheet.csv", "--out", "out"});
  CHECK(Contains(result.output, "it matches 2 on the class list: Elev Ș (11), Elev Ș (12)"));
  CHECK(Contains(result.errors, "leaves the grade to you"));
  CHECK(here.Read("out/grades.csv") == sheet);

  here.Write("mixed/Elev Ș_11_assignsubmission_file/a.py", kRightHomework);
  here.Write("mixed/sent by mail.py", kRightHomework);
  here.Run({"judge", "digit-removal", "mixed", "--class-list", "sheet.csv", "--out", "out"});
  CHECK(here.Read("out/grades.csv") == WorksheetWith("\"10,00\"", "", "", ""));
}

}  // namespace
}  // namespace digitlab
