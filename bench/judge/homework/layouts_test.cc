// Seeded classes in many layouts: each student has a row of their own.
#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "bench/judge/homework/homework_testing.h"
#include "common/model/random.h"

namespace digitlab {
namespace {

struct Layout {
  std::string path;
  // What tells two of one name apart: the platform's {id}, their {group}, or else a "(1)".
  bool Has(const std::string& field) const { return Contains(path, field); }
};

const std::vector<Layout> kLayouts = {
    {"{name}{ext}"},
    {"{name}/{file}{ext}"},
    {"{name}/Week 3/{file}{ext}"},
    {"{name}.zip/{file}{ext}"},
    {"{name} - Cifre Lipsa{ext}"},
    {"{file} - {name}{ext}"},
    {"{name} - {file}{ext}"},
    {"{group} - {name} - tema{ext}"},
    {"{name} {group} - Digit Removal{ext}"},
    {"{group}_{name}_tema{ext}"},
    {"{group}/{name}{ext}"},
    {"{group}/{name}/{file}{ext}"},
    {"{group}/cifre/{name}/{file}{ext}"},
    {"{group}/{file} - {name}{ext}"},
    {"clasa-9-tema-submissions/clasa-9-tema-{name}/{file}{ext}"},
    {"{name}_{id}_assignsubmission_file/{file}{ext}"},
    {"{name}_{id}_assignsubmission_file_{file}{ext}"},
    {"{group}/{name}_{id}_assignsubmission_file_/{file}{ext}"},
    {"{login}_{id}_9{id}_{file}{ext}"},
    {"anon_x{id}_9{id}_{file}{ext}"},
    {"Submitted files/{name}/Week 3/Version 1/{file}{ext}"},
    {"{group}/Gesendete Dateien/{name}/Woche 3/2. Version/{file}{ext}"},
};

struct MadeStudent {
  std::string name;
  std::string path;
  bool has_program = true;
};

// A group has at least two students with a program: one alone looks just like a student's folder.
std::vector<MadeStudent> MakeClass(const Layout& layout, Random& random) {
  const Names groups =
      random.Pick<Names>({{"9A"}, {"9A", "9B"}, {"monday", "tuesday", "red team"}});
  const std::string style =
      random.Pick<std::string>({"Student {}", "student-{}", "Elev Ș{}", "s{}"});
  std::vector<MadeStudent> students;
  for (const std::string& group : layout.Has("{group}") ? groups : Names{""}) {
    const std::size_t first = students.size();
    for (std::size_t size = random.Between(3, 7); students.size() < first + size;) {
      const std::size_t at = students.size();
      std::string name =
          absl::StrReplaceAll(style, {{"{}", std::string(1, static_cast<char>('B' + at))}});
      std::string written = name;
      if (at == first + 2 && random.Between(0, 1) == 0) {
        written = name = students.front().name;
        if (!layout.Has("{id}") && first == 0) written += "(1)";
      }
      const bool has_program = at < first + 2 || random.Between(0, 3) > 0;
      const std::string path = absl::StrReplaceAll(
          layout.path,
          {{"{name}", written},
           {"{login}", absl::AsciiStrToLower(absl::StrReplaceAll(name, {{" ", ""}}))},
           {"{group}", group},
           {"{id}", absl::StrCat(101 + at)},
           {"{file}", random.Pick<std::string>({"main", "tema3", "cifre", absl::StrCat("p", at)})},
           {"{ext}", has_program ? ".c" : random.Pick<std::string>({".pdf", ".exe", ".png"})}});
      students.push_back({name, path, has_program});
    }
  }
  return students;
}

FileTexts FilesOf(const std::vector<MadeStudent>& students, Random& random) {
  FileTexts files;
  for (const MadeStudent& student : students) {
    const std::string text =
        student.has_program ? Printing(random.Between(0, 3) == 0 ? 2 : 1) : "\1";
    if (const std::size_t zip = student.path.find(".zip/"); zip != std::string::npos) {
      files[student.path.substr(0, zip + 4)] = Packed({{student.path.substr(zip + 5), text}});
    } else {
      files[student.path] = text;
    }
  }
  return files;
}

TEST_CASE("in every layout, each student has their own row, and no two are merged") {
  const Layout layout = GENERATE(from_range(kLayouts));
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    Random random(seed);
    const std::vector<MadeStudent> students = MakeClass(layout, random);
    const FileTexts files = FilesOf(students, random);
    const std::string wrapper = random.Pick<std::string>({"", "download/", "Tema Cifre/all/"});
    HandedIn folder;
    for (const auto& [path, text] : files) RequireOk(WriteFile(folder.Path(wrapper + path), text));
    const Homework homework = Unwrap(FindHomework({folder.Path()}, Marking()));
    CAPTURE(layout.path, seed, homework.skipped.size(), RowsIn(homework));

    std::set<std::string> names;
    for (const MadeStudent& student : students) {
      CAPTURE(student.path);
      const auto theirs = [&](const Submission& row) {
        return IsWithin(wrapper + student.path, row.name);
      };
      const auto& rows = student.has_program ? homework.programs : homework.absent;
      REQUIRE(std::ranges::count_if(rows, theirs) == 1);
      const std::string shown = std::ranges::find_if(rows, theirs)->student;
      REQUIRE(names.insert(shown).second);
      if (layout.Has("{name}")) REQUIRE(Contains(shown, student.name));
    }
    REQUIRE(homework.programs.size() + homework.absent.size() == students.size());
  }
}

}  // namespace
}  // namespace digitlab
