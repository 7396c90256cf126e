#include <filesystem>

#include "bench/judge/homework/homework_testing.h"
#include "bench/judge/homework/unpacker.h"

namespace digitlab {
namespace {

// Why student b, who handed in this archive, is not judged. Student a is, whatever it holds.
std::string AbsenceWith(const std::string& bytes) {
  const HandedIn folder({{"a/main.c", Printing(1)}, {"b/work.zip", bytes}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  REQUIRE(RowsIn(homework) == Names{"a: main.c", "b: NJ"});
  return homework.absent.front().absence;
}

TEST_CASE("archives of each kind are opened, inside each other and round one folder") {
  const std::string extension = GENERATE(".zip", ".7z", ".tar.gz", ".tar.xz", ".tar");
  const std::string work = Packed({{"work/main.c", Printing(1)}}, extension);
  const HandedIn folder(FileTexts{
      {"download" + extension, Packed({{"week 1/a/work" + extension, work},
                                       {"week 1/b" + extension, work},
                                       {"week 1/c/main.c", Printing(1)},
                                       {"week 1/d/renamed", Packed({{"src\\main.c", Printing(1)}})},
                                       {"__MACOSX/week 1/._b.zip", "x"}},
                                      extension)}});
  for (const std::string& argument : {folder.Path(), folder.Path("download" + extension)}) {
    CHECK(RowsIn(Unwrap(FindHomework({argument}))) ==
          Names{"a: main.c", "b: main.c", "c: main.c", "d: main.c"});
  }
}

TEST_CASE("a rar is opened") {
  // libarchive cannot write one. This holds a.py, stored.
  const std::string hex =
      "526172211a0700cf907300000d000000000000008a3174008024000e0000000e00000002f124646a00002150"
      "1430040020000000612e70797072696e7428696e707574282929c43d7b00400700";
  std::string rar;
  for (std::size_t at = 0; at < hex.size(); at += 2) {
    rar += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
  }
  CHECK(RowsOfClass({{"a.rar", rar}, {"b.c", Printing(1)}}) == Names{"a: a.py", "b: b.c"});
}

TEST_CASE("what is unpacked lies in scratch space, and goes with the homework") {
  const HandedIn folder(
      FileTexts{{"class.zip", Packed({{"a.c", Printing(1)}, {"b.c", Printing(2)}})}});
  std::filesystem::path unpacked;
  {
    const Homework homework = Unwrap(FindHomework({folder.Path("class.zip/b.c")}));
    REQUIRE(RowsIn(homework) == Names{"b: b.c"});
    unpacked = homework.programs.front().path;
    CHECK(Unwrap(ReadSource(unpacked)) == Printing(2));
    CHECK(!unpacked.string().starts_with(folder.Path()));
  }
  CHECK(!exists(unpacked));
  CHECK(ExitStatus(FindHomework({folder.Path("class.zip/c.c")}).status()) == 2);
}

TEST_CASE("a bad archive costs only its student") {
  const FileTexts work = {{"main.c", Printing(1)}};
  CHECK(Contains(AbsenceWith(Packed(work).substr(0, 90)), "damaged"));
  CHECK(Contains(AbsenceWith(Packed(work, ".zip", "zip:encryption=zipcrypt")), "password"));
  for (const std::string& empty :
       {Packed({}), Packed({}, ".tar"), Packed({}, ".7z"), std::string()}) {
    CHECK(Contains(AbsenceWith(empty), "an empty archive"));
  }
  CHECK(Contains(AbsenceWith("no archive at all"), "damaged"));
  std::string deflate64 = Packed(work);
  deflate64[8] = deflate64[deflate64.find("PK\1\2") + 10] = 9;
  CHECK(Contains(AbsenceWith(deflate64), "a method that we cannot read"));
  CHECK(Contains(AbsenceWith(Packed({{"main.c", "-> ../a/main.c"}})), "a link"));

  const HandedIn outside;
  for (const std::string& path : {"../../../.." + outside.Path("x.c"), outside.Path("x.c")}) {
    CHECK(Contains(AbsenceWith(Packed({{"main.c", Printing(1)}, {path, "x"}})), "leaves"));
  }
  AbsenceWith(Packed({{"link", "-> " + outside.Path()}, {"link/x.txt", "x"}}));
  CHECK(std::filesystem::is_empty(outside.Path()));
}

TEST_CASE("an archive past a limit costs only its student", "[slow]") {
  std::string nested = Packed({{"main.c", Printing(1)}});
  for (int depth = 0; depth < 5; ++depth) nested = Packed({{"inner.zip", nested}});
  CHECK(Contains(AbsenceWith(nested), "archives inside archives"));

  std::string deep = "main.c";
  for (std::size_t depth = 0; depth <= kMaxFolderDepth; ++depth) deep.insert(0, "d/");
  CHECK(Contains(AbsenceWith(Packed({{deep, Printing(1)}})), "depth of folders"));

  FileTexts many = {{"main.c", Printing(1)}};
  while (many.size() <= kMaxStudentFiles) many[std::to_string(many.size()) + ".in"] = "";
  CHECK(Contains(AbsenceWith(Packed(many)), "limit on files"));

  const std::string half = Packed({{"zeros.in", std::string(kMaxStudentBytes / 2 + 1, '\0')}});
  CHECK(Contains(AbsenceWith(Packed({{"1.zip", half}, {"2.zip", half}})), "unpacked size"));
}

TEST_CASE("a bad entry of the class's own archive costs only its student") {
  std::string bytes = Packed({{"a/main.c", Printing(1)},
                              {"b/main.c", Printing(2)},
                              {"b/../../x.c", ""},
                              {"c/main.c", Printing(777)},
                              {"d/main.c", Printing(4)},
                              {"../x.c", ""}},
                             ".zip", "zip:compression=store");
  bytes.replace(bytes.find("777"), 3, "778");
  const HandedIn folder({{"class.zip", bytes}, {"cut.zip", bytes.substr(0, 300)}});
  CHECK(RowsIn(Unwrap(FindHomework({folder.Path("class.zip")}))) ==
        Names{"a: main.c", "d: main.c", "b: NJ", "c: NJ"});
  CHECK(ExitStatus(FindHomework({folder.Path("cut.zip")}).status()) == 2);
}

TEST_CASE("a name in a code page, or a name twice, loses nobody") {
  std::string bytes =
      Packed({{"\xAAtefan/main.c", Printing(1)}, {"one.c", Printing(2)}, {"two.c", Printing(3)}});
  for (int copy = 0; copy < 2; ++copy) bytes.replace(bytes.find("two.c"), 3, "one");
  const HandedIn folder(FileTexts{{"class.zip", bytes}});
  const Homework homework = Unwrap(FindHomework({folder.Path()}));
  CHECK(Contains(homework.notes.at(0), "Windows code page"));
  const Names rows = RowsIn(homework);
  REQUIRE(rows.size() == 3);
  CHECK(rows.back() == "\xAAtefan: main.c");
}

}  // namespace
}  // namespace digitlab
