// Runs the command on a small problem folder.
#pragma once

#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"
#include "bench/task/folder/folder_testing.h"

namespace digitlab {

// A folder called sum, and programs to mark by it.
class FolderDesk : public Workspace {
 public:
  explicit FolderDesk(const FolderTexts& texts) { WriteFolder(Path("sum"), texts); }

  // The row of each, by its name.
  std::map<std::string, nlohmann::json> Mark(const FolderTexts& programs) const {
    WriteFolder(Path("class"), programs);
    const ProcessResult result = Run({"judge", "./sum", "class", "--json"});
    CAPTURE(result.errors);
    REQUIRE(result.exit_status <= 1);
    std::map<std::string, nlohmann::json> rows;
    for (const auto& row : nlohmann::json::parse(result.output)) rows[row["name"]] = row;
    return rows;
  }

  ProcessResult MarkARightOne() const {
    Write("right.py", kSumProgram);
    return Run({"judge", "./sum", "right.py"});
  }
};

}  // namespace digitlab
