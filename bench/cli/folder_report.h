// `report`, on a problem folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "plots/pages/report.h"

namespace digitlab {

struct FolderReportRequest {
  std::string folder;  // As it was typed.
  std::filesystem::path out;
  Effort effort = Effort::kQuick;
  std::string results;  // A file, to take in place of measuring.
  bool student = false;
  std::vector<std::string> hold_back;
};

absl::StatusOr<WrittenReport> ReportOnFolder(const FolderReportRequest& request);

}  // namespace digitlab
