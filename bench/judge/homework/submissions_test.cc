#include "bench/judge/homework/submissions.h"

#include <sys/stat.h>

#include "bench/judge/homework/homework_testing.h"
#include "bench/run/sandbox/launcher.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

Names NamesIn(const auto& items) {
  Names names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

const std::string kMain = "int main() {}";
const std::string kBinary(LauncherBytes());

TEST_CASE("a class's folder gives a row for each program, and lists the rest") {
  const HandedIn folder({{"Student A_123_submission/main.cpp", kMain},
                         {"Student B/project/main.cpp", kMain},
                         {"Student B/project/bin/Debug/project", kBinary},
                         {"Student B/project/bin/Debug/project.exe", "MZ"},
                         {"Student B/project/cmake-build-debug/CMakeCCompilerId.c", kMain},
                         {"Student C/solution", kBinary},
                         {"Student D.zip", "PK"},
                         {"__MACOSX/._e.cpp", ""},
                         {"e", kBinary},
                         {"e.c", kMain},
                         {"f", kBinary},
                         {"g.cpp.txt", "#include <cstdio>\n" + kMain}});
  std::filesystem::create_directory_symlink(folder.Path(), folder.Path("loop"));
  REQUIRE(mkfifo(folder.Path("pipe.cpp").c_str(), 0600) == 0);
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  CHECK(NamesIn(homework.programs) == Names{"Student A_123_submission/main.cpp",
                                            "Student B/project/main.cpp", "Student C/solution",
                                            "e.c", "f", "g.cpp.txt"});
  CHECK(NamesIn(homework.skipped) == Names{"Student B/project/bin/Debug/project",
                                           "Student B/project/bin/Debug/project.exe",
                                           "Student B/project/cmake-build-debug", "Student D.zip",
                                           "__MACOSX", "e", "loop", "pipe.cpp"});
  CHECK(Contains(SkippedLines(homework.skipped, false).at(3), "Student D.zip: a damaged archive"));
  CHECK(NamesIn(homework.absent) == Names{"Student D.zip", "loop"});
  CHECK(!Contains(SkippedLines(homework.skipped, true).at(0), "Student"));
}

TEST_CASE("files of one name keep the folders that tell them apart, and are judged once") {
  const HandedIn folder({{"class/A/main.cpp", kMain}, {"class/B/main.cpp", kMain}});
  const Homework homework =
      Unwrap(FindHomework({folder.Path("class/B/main.cpp"), folder.Path("class/A"),
                           folder.Path("class/A/./main.cpp")}));
  CHECK(NamesIn(homework.programs) == Names{"A/main.cpp", "B/main.cpp"});
  CHECK(ExitStatus(FindHomework({folder.Path("missing.cpp")}).status()) == 2);
}

TEST_CASE("a file without main() joins no neighbour in a folder that students share") {
  const HandedIn folder(
      {{"9A/a.cpp", kMain}, {"9A/b.cpp", kMain}, {"9A/c.cpp", "oops"}, {"9B/d.cpp", kMain}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(homework.programs.size() == 4);
  CHECK(homework.programs.front().companions.empty());
}

TEST_CASE("a program is never given another student's work") {
  const HandedIn folder({{"a.cpp", "#include \"b.cpp\"\n#include \"D/d.h\"\n" + kMain},
                         {"b.cpp", kMain},
                         {"c.py", "import e"},
                         {"e.py", ""},
                         {"f.cpp", "// forgot main"},
                         {"D/d.h", ""},
                         {"D/main.cpp", kMain},
                         {"G/main.cpp", "#include \"../D/d.h\"\n#include \"link.h\"\n" + kMain}});
  std::filesystem::create_symlink("../b.cpp", folder.Path("G/link.h"));
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  CHECK(homework.programs.size() == 7);
  for (const Submission& program : homework.programs) {
    INFO(program.name);
    CHECK(program.companions.empty());
  }
}

}  // namespace
}  // namespace digitlab
