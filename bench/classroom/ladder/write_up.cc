#include "bench/classroom/ladder/write_up.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/os/embedded.h"
#include "plots/pages/markdown.h"

namespace digitlab::classroom {
namespace {

std::string WriteUpPage(const Problem& problem, const std::string& name) {
  return EmbeddedFile("docs/" + problem.name + "/" + name).value_or("");
}

}  // namespace

std::vector<std::string> HintsOf(const Problem& problem) {
  const std::string page = WriteUpPage(problem, "index.md");
  std::vector<std::string> hints;
  for (std::size_t at = 0; (at = page.find("<summary>Hint ", at)) != std::string::npos;) {
    const std::size_t start = page.find('\n', at);
    at = page.find("</details>", start);
    hints.emplace_back(absl::StripAsciiWhitespace(page.substr(start, at - start)));
  }
  return hints;
}

std::string PageOf(const Problem& problem, const std::string& approach) {
  // The ladder's table has a row for each page.
  const std::vector<std::string> lines = absl::StrSplit(WriteUpPage(problem, "ranking.md"), '\n');
  for (const std::string& line : lines) {
    if (!line.starts_with("| [") || !absl::StrContains(line, MarkdownCode(approach))) continue;
    for (const Link& link : LocalLinks(line)) {
      const std::string page = ResolveLink(problem.name + "/ranking.md", link.path);
      if (page.ends_with(".md")) return absl::StrReplaceAll(page, {{".md", ".html"}}) + link.anchor;
    }
  }
  return problem.name + "/index.html";
}

}  // namespace digitlab::classroom
