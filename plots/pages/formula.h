// TeX, for a page that loads no script to typeset it.
#pragma once

#include <string>
#include <string_view>

namespace digitlab {

// One line of Markdown, with the usual signs as characters, and powers and indices raised and
// lowered. A command that it does not know stays as it was written. The TeX may be a stranger's.
std::string FormulaMarkdown(std::string_view tex);

}  // namespace digitlab
