// Sorts a teacher's folder into inputs, their answers and strays, by the files' names alone.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

// Every path is from the top of the folder, and every list is in natural order: 2 before 10.
struct TestFolder {
  struct Input {
    std::filesystem::path file;
    std::filesystem::path answer;  // Empty if it has none.
    bool certain = false;          // If not, as with notes.txt, only its text can tell.
  };

  std::vector<Input> inputs;
  std::vector<std::filesystem::path> lone_answers;
  std::vector<std::filesystem::path> second_answers;  // Such as 1.out, beside 1.ok.
  std::vector<std::filesystem::path> strays;
};

absl::StatusOr<TestFolder> SurveyTestFolder(const std::filesystem::path& folder);

}  // namespace digitlab
