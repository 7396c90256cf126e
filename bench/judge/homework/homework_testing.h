// Downloads that are written out in a test.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <map>
#include <string>
#include <vector>

#include "bench/judge/homework/submissions.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {

using FileTexts = std::map<std::string, std::string>;
using Names = std::vector<std::string>;

class HandedIn {
 public:
  HandedIn() = default;
  explicit HandedIn(const FileTexts& files) {
    for (const auto& [name, text] : files) RequireOk(WriteFile(Path(name), text));
  }
  std::string Path(const std::string& name = "") const { return folder_.Path() / name; }

 private:
  TempFolder folder_ = Unwrap(TempFolder::Make());
};

// The bytes of an archive of the kind that the extension names. A text "-> x" makes a link to x.
inline std::string Packed(const FileTexts& files, const std::string& extension = ".zip",
                          const std::string& options = "") {
  const HandedIn folder;
  const std::string path = folder.Path("packed" + extension);
  archive* writer = archive_write_new();
  REQUIRE(archive_write_set_format_filter_by_ext(writer, path.c_str()) == ARCHIVE_OK);
  REQUIRE(archive_write_set_options(writer, options.c_str()) == ARCHIVE_OK);
  archive_write_set_passphrase(writer, "for the option zip:encryption");
  REQUIRE(archive_write_open_filename(writer, path.c_str()) == ARCHIVE_OK);
  for (const auto& [name, text] : files) {
    archive_entry* entry = archive_entry_new();
    const bool link = text.starts_with("-> ");
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, (link ? AE_IFLNK : AE_IFREG) | 0644U);
    archive_entry_set_size(entry, link ? 0 : std::ssize(text));
    if (link) archive_entry_set_symlink(entry, text.c_str() + 3);
    archive_write_header(writer, entry);
    if (!link) archive_write_data(writer, text.data(), text.size());
    archive_entry_free(entry);
  }
  REQUIRE(archive_write_free(writer) == ARCHIVE_OK);
  return Unwrap(ReadFile(path, 1U << 30U));
}

// A C program that reads a number, and prints this one.
inline std::string Printing(int number) {
  return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); puts(\"" +
         std::to_string(number) + "\"); }\n";
}

// "student: program's file" for each program, then "student: NJ" for each student with none.
inline Names RowsIn(const Homework& homework) {
  Names rows;
  for (const Submission& row : homework.programs) {
    rows.push_back(row.student + ": " + row.origin.filename().string());
  }
  for (const Submission& row : homework.absent) rows.push_back(row.student + ": NJ");
  return rows;
}

inline Names RowsOfClass(const FileTexts& files) {
  return RowsIn(Unwrap(FindHomework({HandedIn(files).Path()}, Marking())));
}

}  // namespace digitlab
