// The docs are written in a git host's Markdown, and MkDocs reads an older dialect.
#pragma once

#include <string>

namespace digitlab {

// Indents what a list item holds by four spaces, puts a blank line before each list, and turns
// <details> into a block that may hold Markdown.
std::string ForMkDocs(const std::string& page);

}  // namespace digitlab
