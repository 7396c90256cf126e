// Moodle's grading worksheet. Its titles are in the teacher's language, so it is known by its
// shape.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/text/csv.h"

namespace digitlab {

struct Worksheet {
  CsvRow titles;
  std::vector<CsvRow> rows;  // A student each.
  std::size_t status_column = 0;
  std::size_t grade_column = 0;  // The maximum, or the scale, is in the next.

  std::string NumberAt(std::size_t row) const;
  std::string NameAt(std::size_t row) const;  // "Participant 101", where the marking is blind.
  std::string StatusAt(
      std::size_t row) const;  // Without what follows it, such as " - 2 days late".
  // Every translation that we have seen brackets this status, and no other: "Draft (not
  // submitted)".
  bool IsDraftAt(std::size_t row) const;

  // A score out of 100 as a share of the maximum, or as the nearest step of the scale.
  std::string GradeFor(int score) const;
};

// None if the table is something else. Fails if it is a worksheet that has been spoiled.
absl::StatusOr<std::optional<Worksheet>> AsWorksheet(const std::vector<CsvRow>& table);

// As Moodle's importer takes it by default: UTF-8, with commas.
std::string WorksheetText(const Worksheet& sheet);

}  // namespace digitlab
