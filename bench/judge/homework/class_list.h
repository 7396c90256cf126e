// Who is in the class: a list of names, as text or CSV, or Moodle's grading worksheet.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/judge/homework/worksheet.h"

namespace digitlab {

struct ListedStudent {
  std::string name;
  std::string shown;  // The same, with a number if there is a namesake.
  CsvRow cells;       // A class or an id among these may tell namesakes apart.
};

struct ClassList {
  std::vector<ListedStudent> students;
  std::optional<Worksheet> worksheet;  // It has a row for each, in the same order.
  std::string reading;                 // How the file was understood, for the teacher to check.
};

absl::StatusOr<ClassList> ReadClassList(const std::filesystem::path& path);

}  // namespace digitlab
