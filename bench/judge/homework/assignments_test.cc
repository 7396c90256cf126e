#include "absl/strings/str_replace.h"
#include "bench/judge/homework/homework_testing.h"
#include "bench/judge/homework/unpacker.h"

namespace digitlab {
namespace {

TEST_CASE("a download of several assignments is refused with their names, and one can be picked") {
  const std::string layout = GENERATE(
      "Submitted files/WHO/TASK/Version 1/main.c", "Gesendete Dateien/WHO/TASK/1. Version/main.c",
      "WHO/TASK/main.c", "TASK/WHO/main.c", "TASK/WHO.c", "WHO - TASK.c", "9A/WHO/TASK/main.c",
      "TASK/WHO_1_assignsubmission_file_main.c");
  const auto [early, late] = GENERATE(std::pair("Week 1", "Week 3"), std::pair("Sume", "Cifre"));
  const bool zipped = GENERATE(false, true);
  FileTexts files;
  for (const char* who : {"Student A", "Student B", "Student C"}) {
    files[absl::StrReplaceAll(layout, {{"WHO", who}, {"TASK", early}})] = Printing(1);
    files[absl::StrReplaceAll(layout, {{"WHO", who}, {"TASK", late}})] = Printing(3);
  }
  const HandedIn folder(zipped ? FileTexts{{"year.zip", Packed(files)}} : files);
  CAPTURE(layout, early, zipped);
  const std::string refusal = Message(FindHomework({folder.Path()}, Marking()).status());
  CHECK(Contains(refusal, early));
  CHECK(Contains(refusal, late));
  CHECK(
      Contains(Message(FindHomework({folder.Path()}, Marking{nullptr, "Week 9"}).status()), late));

  const Homework homework = Unwrap(FindHomework({folder.Path()}, Marking{nullptr, late}));
  Names students;
  for (const Submission& program : homework.programs) {
    students.push_back(program.student);
    CHECK(Unwrap(ReadSource(program.path)) == Printing(3));
  }
  CHECK(students == Names{"Student A", "Student B", "Student C"});
  CHECK(homework.absent.empty());
}

TEST_CASE("a student with only other assignments has nothing to judge") {
  const HandedIn folder({{"Submitted files/a/Week 3/Version 1/main.c", Printing(3)},
                         {"Submitted files/b/Week 1/Version 1/main.c", Printing(1)}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}, Marking{nullptr, "week 3"}));
  REQUIRE(RowsIn(homework) == Names{"a: main.c", "b: NJ"});
  CHECK(Contains(homework.absent.front().absence, "only other assignments"));
}

TEST_CASE("two attempts each, or two classes of namesakes, are not two assignments") {
  CHECK(RowsOfClass({{"a/fast.c", Printing(1)},
                     {"a/slow.c", Printing(2)},
                     {"b/fast.c", Printing(1)},
                     {"b/slow.c", Printing(2)}}) ==
        Names{"a: fast.c", "a: slow.c", "b: fast.c", "b: slow.c"});
  CHECK(RowsOfClass({{"9A/a/main.c", Printing(1)},
                     {"9A/b/main.c", Printing(1)},
                     {"9B/a/main.c", Printing(1)},
                     {"9B/b/main.c", Printing(1)}}) ==
        Names{"9A/a: main.c", "9A/b: main.c", "9B/a: main.c", "9B/b: main.c"});
}

TEST_CASE("the other assignments count towards no limit", "[slow]") {
  FileTexts year = {{"a/Week 3/main.c", Printing(3)}, {"b/Week 3/main.c", Printing(3)}};
  // More than a whole download may hold.
  while (year.size() < 100'010) year["a/Week 1/" + std::to_string(year.size())] = "";
  year["b/Week 1/video.mp4"] = std::string(kMaxStudentBytes + 1, '\0');
  const HandedIn folder(FileTexts{{"year.zip", Packed(year)}});
  CHECK(RowsIn(Unwrap(FindHomework({folder.Path("year.zip")}, Marking{nullptr, "Week 3"}))) ==
        Names{"a: main.c", "b: main.c"});
}

}  // namespace
}  // namespace digitlab
