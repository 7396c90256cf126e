// Filling a page from the code and the results. docs/contributing/writing.md lists the kinds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "common/problem.h"
#include "plots/pages/markdown.h"

namespace digitlab {

enum class Edition : std::uint8_t {
  kRepository,  // The committed Markdown, which keeps its markers.
  kReport,      // The Markdown of a report.
  kSite,        // What MkDocs is given.
};

// What the pages are about.
struct Subject {
  const std::vector<Problem>& problems;
  const Results& results;
  std::map<std::string, std::string> figures;  // Name -> title, for those that are drawn.
};

// Returns the page, and adds the pictures and steppers that it links to `made`.
absl::StatusOr<std::string> FillPage(const std::string& path, const std::string& page,
                                     const Subject& subject, Edition edition, FileMap& made);

// Where the pictures of a page go.
std::string PictureFolder(const std::string& page_path);

// A first write-up, for a problem that has none at NAME/index.md.
std::string StarterPage(const Problem& problem);

// Stands where a figure or table would be.
inline constexpr const char* kNotMeasured = "*(not measured)*";

}  // namespace digitlab
