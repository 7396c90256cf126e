// The site's menu, worked out from the pages so that nobody has to keep a list of them.
#pragma once

#include <string>

#include "plots/pages/markdown.h"

namespace digitlab {

// The "nav:" part of mkdocs.yml. A folder is a section. First come the pages that its index.md has
// in a list or a table, under the same headings; then those that it only links to; then the rest.
std::string NavigationYaml(const FileMap& files);

}  // namespace digitlab
