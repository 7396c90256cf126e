// The docs as a report shows them: filled in, and linking to nothing outside the report.
#pragma once

#include <set>
#include <string>

#include "plots/pages/fill.h"

namespace digitlab {

// The pages built into the program, their pictures and steppers, and a page for each source file
// that they link to. `beside` names the report's other files, such as figures.
absl::StatusOr<FileMap> ReportPages(const Subject& subject, Edition edition,
                                    const std::set<std::string>& beside);

// The pages that a report has, whatever was measured.
FileMap PageTemplates(const std::vector<Problem>& problems);

inline constexpr const char* kSourceFolder = "source/";

}  // namespace digitlab
