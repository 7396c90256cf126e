// A stranger's Markdown, written out again so that it can do nothing but be read.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace digitlab {

// Where a file that the text names can be found from the page. Empty if it is not to be shown.
using FileFinder = std::function<std::string(const std::string& name, bool picture)>;

// Keeps headings, emphasis, lists, quotations, tables, code, formulas, links to the web, and the
// files that `find` knows. All else becomes text. No heading is above `top_level`.
//
// Whatever could open a tag, a link, an attribute list or a fence is escaped, and those that stay
// are made afresh. So it is safe even where MkDocs reads the text in another way than this does.
std::string SafeMarkdown(std::string_view text, std::size_t top_level, const FileFinder& find);

// A stranger's file as a listing, whatever bytes it holds.
std::string SafeListing(const std::string& language, std::string_view code);

}  // namespace digitlab
