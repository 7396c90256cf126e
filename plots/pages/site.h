// The offline site, built by MkDocs with the Material theme.
#pragma once

#include <set>
#include <string>

#include "common/model/status.h"
#include "plots/pages/markdown.h"

namespace digitlab {

// Written by assets/search_hook.py.
inline constexpr const char* kSearchIndexFile = "theme/search-index.js";

// Turns the site edition of the pages into the files of a site. NotFound, with what to install, if
// MkDocs or its theme is missing. `beside` names the files that will lie beside it.
absl::StatusOr<FileMap> BuildSite(const FileMap& pages, const std::set<std::string>& beside);

}  // namespace digitlab
