#include "plots/pages/report_pages.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "common/os/embedded.h"
#include "common/text/source_text.h"
#include "plots/pages/committed_sections.h"
#include "plots/pages/fill_kinds.h"

namespace digitlab {
namespace {

std::string SourcePagePath(const std::string& file) { return kSourceFolder + file + ".md"; }

// Adds the page of a source file, or of a folder and all that it holds. False if the program does
// not carry it, or the audience may not read it.
bool AddSourcePage(const Subject& subject, const std::string& file, FileMap& files) {
  if (!subject.audience.MayRead(file)) return false;
  const std::string path = SourcePagePath(file);
  std::string page = "# " + MarkdownEscape(file) + "\n\n";
  if (const auto listing = Listing(file); listing.ok()) {
    const bool is_code = file.ends_with(".cc") || file.ends_with(".h") || file.ends_with(".inc");
    if (const std::string link = WholeProgramLink(subject, path, file); !link.empty()) {
      page += "This file needs others round it" + link + "\n\n";
    }
    files[path] = page + FencedCode(is_code ? "cpp" : "text", *listing);
    return true;
  }
  const std::vector<Embedded> inside = EmbeddedUnder(file + "/");
  for (const Embedded& entry : inside) {
    const std::string child(entry.path);
    const std::string name = child.substr(file.size() + 1);
    // A problem's own workings would bury the approaches, and slow every report down.
    if (absl::StrContains(name, "problem/") || !name.ends_with(".cc")) continue;
    if (!AddSourcePage(subject, child, files)) continue;
    page += "- [`" + name + "`](" + RelativeLink(path, SourcePagePath(child)) + ")\n";
  }
  if (!inside.empty()) files[path] = page;
  return !inside.empty();
}

std::string RelinkedForReport(const Subject& subject, const std::string& path, Link link,
                              const std::set<std::string>& beside, FileMap& files, Gaps& gaps) {
  std::string target = ResolveLink(path, link.path);
  if (target.starts_with("../")) {
    const std::string file = target.substr(3);
    if (link.image || !AddSourcePage(subject, file, files)) return link.text;
    target = SourcePagePath(file);
    link.anchor.clear();
  } else if (files.contains(target + "/index.md")) {
    target += "/index.md";
  } else if (target.ends_with(".json")) {
    target = std::filesystem::path(target).filename().string();  // A report keeps it at the top.
  }
  if (!files.contains(target) && !beside.contains(target)) {
    if (!link.image) return link.text;
    gaps.not_measured = true;
    return kNotMeasured;
  }
  if (!link.path.empty()) link.path = RelativeLink(path, target);
  return link.Markdown();
}

// Under the title, so that nobody takes a gap for a result.
void ExplainGaps(const Subject& subject, std::string& page) {
  std::vector<std::string> names;
  for (const ProblemResults& problem : subject.results.problems) names.push_back(problem.name);
  std::string note = "Some figures on this page are not in this run's results.";
  if (subject.figures.empty()) {
    note = "The plots could not be drawn for this report; they need gnuplot.";
  } else if (names.size() < subject.problems.size()) {
    note = "This report measured only " + MarkdownEscape(absl::StrJoin(names, " and ")) +
           ". `./run report` fills the gaps on this page.";
  }
  page.insert(page.find('\n') + 1, "\n> **Not everything was measured.** " + note + "\n");
}

}  // namespace

FileMap PageTemplates(const std::vector<Problem>& problems) {
  const std::string docs = "docs/";
  FileMap files;
  for (const Embedded& file : EmbeddedUnder(docs)) {
    const std::string path(file.path.substr(docs.size()));
    if (!path.starts_with("figures/")) files[path] = file.text;
  }
  for (const Problem& problem : problems) {
    files.try_emplace(problem.name + "/index.md", StarterPage(problem));
  }
  return files;
}

absl::StatusOr<FileMap> ReportPages(const Subject& subject, Edition edition,
                                    const std::set<std::string>& beside) {
  const FileMap templates = TemplatesFor(subject.audience, PageTemplates(subject.problems));
  FileMap files = templates;
  files.insert(subject.programs.begin(), subject.programs.end());
  for (const auto& [path, text] : templates) {
    if (!path.ends_with(".md")) continue;
    ASSIGN_OR_RETURN(FilledPage filled, FillPageOrBorrow(path, text, subject, edition, files));
    const std::string& from = path;  // clang++ 14 cannot capture a structured binding.
    files[path] = RewriteLinks(filled.text, [&](const Link& link) {
      return RelinkedForReport(subject, from, link, beside, files, filled.gaps);
    });
    if (filled.gaps.not_measured) ExplainGaps(subject, files[path]);
  }
  return files;
}

}  // namespace digitlab
