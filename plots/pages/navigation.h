// The site's menu, worked out from the pages so that nobody has to keep a list of them.
#pragma once

#include <string>

#include "plots/pages/markdown.h"

namespace digitlab {

// The "nav:" part of mkdocs.yml. A folder is a section. Its pages come in the order in which its
// index.md links to them, then in that of the top index.md, then by name.
std::string NavigationYaml(const FileMap& files);

}  // namespace digitlab
