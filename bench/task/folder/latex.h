// Enough of LaTeX to read a contest's statement as Markdown.
#pragma once

#include <string>
#include <string_view>

namespace digitlab {

// Headings, emphasis, lists and pictures are converted, and comments dropped. Mathematics, and
// whatever else it does not know, stays as it was typed.
std::string MarkdownFromLatex(std::string_view latex);

}  // namespace digitlab
