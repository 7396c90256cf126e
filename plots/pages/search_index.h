// What the site's search looks through. A page on file:// cannot fetch, so the index is a script.
#pragma once

#include <string>

#include "plots/pages/markdown.h"

namespace digitlab {

inline constexpr const char* kSearchIndexFile = "theme/search-index.js";

// Sets window.searchIndex to [address, page title, heading, text] for each section of the built
// pages, with the last three as HTML that has no tags. It holds nothing that the site does not
// show.
std::string SearchIndexScript(const FileMap& site);

}  // namespace digitlab
