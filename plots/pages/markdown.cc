#include "plots/pages/markdown.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace digitlab {
namespace {

constexpr std::size_t kNowhere = std::string::npos;

std::size_t BackticksAt(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of('`', at), text.size()) - at;
}

// A code span closes at as many backticks as opened it, within its paragraph.
std::size_t CodeSpanEnd(const std::string& text, std::size_t start) {
  const std::size_t length = BackticksAt(text, start);
  const std::size_t limit = text.find("\n\n", start);
  for (std::size_t at = text.find('`', start + length); at < limit;
       at = text.find('`', at + BackticksAt(text, at))) {
    if (BackticksAt(text, at) == length) return at + length;
  }
  return kNowhere;
}

// The [ that the ] at `close` belongs to.
std::size_t OpeningBracket(const std::string& text, std::size_t close) {
  int depth = 0;
  for (std::size_t at = close + 1; at-- > 0;) {
    if (at > 0 && text[at - 1] == '\\') continue;
    if (text[at] == ']') ++depth;
    if (text[at] == '[' && --depth == 0) return at;
  }
  return kNowhere;
}

}  // namespace

std::size_t IndentOf(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

bool FenceTracker::IsCode(std::string_view line) {
  line.remove_prefix(IndentOf(line));
  const std::size_t backticks = BackticksAt(line, 0);
  if (Open()) {
    if (line.starts_with(fence_) && backticks == line.size()) fence_.clear();
    return true;
  }
  if (backticks >= 3 && line.find('`', backticks) == kNowhere) fence_.assign(backticks, '`');
  return Open();
}

std::string MaskCode(const std::string& page) {
  std::string mask;
  FenceTracker fences;
  const std::vector<std::string> lines = absl::StrSplit(page, '\n');
  for (const std::string& line : lines) {
    mask += (fences.IsCode(line) ? std::string(line.size(), ' ') : line) + "\n";
  }
  mask.pop_back();
  for (std::size_t at = 0; at < mask.size();) {
    if (mask.compare(at, 4, "<!--") == 0) {
      at = mask.find("-->", at);
    } else if (mask[at] != '`') {
      at += mask[at] == '\\' ? 2 : 1;
    } else if (const std::size_t end = CodeSpanEnd(mask, at); end == kNowhere) {
      at += BackticksAt(mask, at);
    } else {
      for (; at < end; ++at) mask[at] = mask[at] == '\n' ? '\n' : 'x';
    }
  }
  return mask;
}

std::string Link::Markdown() const {
  return (image ? "![" : "[") + text + "](" + path + anchor + ")";
}

std::string RewriteLinks(const std::string& page,
                         const std::function<std::string(const Link&)>& rewrite) {
  const std::string mask = MaskCode(page);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = mask.find("]("); at != kNowhere; at = mask.find("](", at + 1)) {
    if (at > 0 && mask[at - 1] == '\\') continue;
    std::size_t start = OpeningBracket(mask, at);
    const std::size_t end = mask.find_first_of(") \n", at);
    if (start == kNowhere || start < copied || end == kNowhere || mask[end] != ')') continue;
    const std::string target = page.substr(at + 2, end - at - 2);
    if (target.find(':') != kNowhere) continue;
    const std::size_t hash = std::min(target.find('#'), target.size());
    const Link link{start > copied && mask[start - 1] == '!',
                    page.substr(start + 1, at - start - 1), target.substr(0, hash),
                    target.substr(hash)};
    if (link.image) --start;
    result += page.substr(copied, start - copied) + rewrite(link);
    copied = end + 1;
  }
  return result + page.substr(copied);
}

std::vector<Link> LocalLinks(const std::string& page) {
  std::vector<Link> links;
  RewriteLinks(page, [&links](const Link& link) { return links.emplace_back(link).text; });
  return links;
}

std::string ResolveLink(const std::string& from, const std::string& path) {
  if (path.empty()) return from;
  const auto whole = (std::filesystem::path("/top/docs") / from).parent_path() / path;
  std::string target = whole.lexically_normal().lexically_relative("/top/docs").string();
  if (target.ends_with('/')) target.pop_back();
  return target;
}

std::string RelativeLink(const std::string& from, const std::string& target) {
  const std::filesystem::path docs = "/top/docs";
  const auto folder = (docs / from).lexically_normal().parent_path();
  return (docs / target).lexically_normal().lexically_relative(folder).string();
}

std::vector<std::string> Headings(const std::string& page) {
  std::vector<std::string> headings;
  FenceTracker fences;
  const std::vector<std::string> lines = absl::StrSplit(page, '\n');
  for (const std::string& line : lines) {
    const std::size_t level = line.find_first_not_of('#');
    if (fences.IsCode(line) || level == 0 || level == kNowhere || line[level] != ' ') continue;
    headings.push_back(line.substr(level + 1));
  }
  return headings;
}

std::vector<std::string> Sections(const std::string& page) {
  const std::string mask = MaskCode(page);
  std::vector<std::string> sections;
  for (std::size_t start = 0; start < page.size();) {
    const std::size_t end = std::min(mask.find("\n## ", start), page.size() - 1) + 1;
    sections.push_back(page.substr(start, end - start));
    start = end;
  }
  return sections;
}

std::string FencedCode(const std::string& language, const std::string& code) {
  std::string fence = "```";
  for (std::size_t at = 0; (at = code.find(fence, at)) != kNowhere;) {
    fence.assign(BackticksAt(code, at) + 1, '`');
  }
  return fence + language + "\n" + code + (code.ends_with('\n') ? "" : "\n") + fence + "\n";
}

std::string MarkdownEscape(std::string_view text) {
  return absl::StrReplaceAll(std::string(text),
                             {{"\\", "\\\\"},
                              {"`", "\\`"},
                              {"*", "\\*"},
                              {"_", "\\_"},
                              {"[", "\\["},
                              {"]", "\\]"},
                              {"<", "&lt;"},
                              {"&", "&amp;"},
                              {"|", "&#124;"},
                              {"{", "&#123;"},  // MkDocs reads {: onclick=...} as attributes.
                              {"~", "&#126;"},  // Three of them make a fence.
                              {"\r", " "},
                              {"\n", " "}});
}

std::string MarkdownCode(const std::string& text) {
  const std::string escaped = MarkdownEscape(text);
  return !text.empty() && escaped == text ? "`" + text + "`" : "<code>" + escaped + "</code>";
}

}  // namespace digitlab
