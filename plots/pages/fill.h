// Filling a page from the code and the results. docs/contributing/writing.md lists the kinds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "common/problem.h"
#include "plots/pages/audience.h"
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
  Audience audience = {};
  FileMap programs = {};               // To download, each at its ProgramPath.
  const Results* committed = nullptr;  // For what only a full run measures.
  std::vector<Problem> variants = {};  // Only their statements are shown.
};

// What a page quotes and the results lack.
struct Gaps {
  bool not_measured = false;    // A problem, an approach or a plot.
  bool needs_full_run = false;  // A size that a quick run stops short of.
};

struct FilledPage {
  std::string text;
  Gaps gaps;
};

// Returns the page, and adds the pictures and steppers that it links to `made`.
absl::StatusOr<FilledPage> FillPage(const std::string& path, const std::string& page,
                                    const Subject& subject, Edition edition, FileMap& made);

inline constexpr const char* kProgramFolder = "programs/";

// Where a whole program goes. `name` is an approach's, "starter" or "lab".
std::string ProgramPath(const Problem& problem, const std::string& name);

// Where the pictures of a page go.
std::string PictureFolder(const std::string& page_path);

// A first write-up, for a problem that has none at NAME/index.md.
std::string StarterPage(const Problem& problem);

// Stands where a figure or table would be.
inline constexpr const char* kNotMeasured = "*(not measured)*";

}  // namespace digitlab
