// Everything that follows the measuring: figures, Markdown and the site, in one folder.
#pragma once

#include <filesystem>
#include <vector>

#include "common/model/results.h"
#include "common/problem.h"
#include "plots/pages/audience.h"
#include "plots/pages/folder_page.h"

namespace digitlab {

// Fails if a page that is there may not be replaced. Call it before measuring.
absl::Status CheckReportFolder(const std::vector<Problem>& problems,
                               const std::filesystem::path& folder);

struct WrittenReport {
  std::filesystem::path front_page;
  absl::Status shortfall;  // Why the plots or the site, which need other programs, failed.
};

struct ReportContents {
  Audience audience = {};
  FileMap programs = {};               // To download, each at its ProgramPath.
  const Results* committed = nullptr;  // For what only a full run measures.
  std::vector<Problem> variants = {};
};

// An edition for students also moves out what an earlier report wrote there, and they may not see.
// `results_name` is the results file that already lies in the folder.
absl::StatusOr<WrittenReport> WriteReport(const std::vector<Problem>& problems,
                                          const Results& results, const std::string& results_name,
                                          const std::filesystem::path& folder,
                                          const ReportContents& contents = {});

// The same for a problem folder. With no results, an earlier report's are moved out too.
absl::StatusOr<WrittenReport> WriteFolderReport(const FolderWriteUp& write_up,
                                                const std::filesystem::path& folder);

}  // namespace digitlab
