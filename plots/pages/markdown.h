// As much of Markdown as it takes to fill pages and move them about.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace digitlab {

// Path -> content. Paths run from docs/, or from the top of a report.
using FileMap = std::map<std::string, std::string>;

// Follows the fenced code blocks of a page, line by line.
class FenceTracker {
 public:
  // Whether this line is code, or one of the fences round it.
  bool IsCode(std::string_view line);
  bool Open() const { return !fence_.empty(); }

 private:
  std::string fence_;
};

// The page at the same length, with code blanked out, so that a search finds only prose.
std::string MaskCode(const std::string& page);

struct Link {
  bool image = false;
  std::string text;
  std::string path;    // Empty for a link within the page.
  std::string anchor;  // With its #, or empty.

  std::string Markdown() const;
};

// Replaces each link and image that does not lead to the web.
std::string RewriteLinks(const std::string& page,
                         const std::function<std::string(const Link&)>& rewrite);
std::vector<Link> LocalLinks(const std::string& page);

// Where a link on the page at `from` leads, and the way back. A path outside docs/ starts with ../
std::string ResolveLink(const std::string& from, const std::string& path);
std::string RelativeLink(const std::string& from, const std::string& target);

// Without their # marks.
std::vector<std::string> Headings(const std::string& page);

// The page, cut before each "## " heading.
std::vector<std::string> Sections(const std::string& page);

std::string FencedCode(const std::string& language, const std::string& code);

// Plain text that stays plain, and on one line: in a sentence, a table's cell or a link.
std::string MarkdownEscape(std::string_view text);

// The same, set as code.
std::string MarkdownCode(const std::string& text);

std::size_t IndentOf(std::string_view line);

}  // namespace digitlab
