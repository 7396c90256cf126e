#include "plots/pages/committed_sections.h"

#include "plots/figures/result_figures.h"
#include "plots/phrases.h"

namespace digitlab {
namespace {

// Draws the plots that `section` shows, in a folder of their own, and points it at them.
absl::StatusOr<std::string> WithOwnPlots(const std::string& path, const std::string& section,
                                         const std::vector<Figure>& figures, FileMap& made) {
  const std::string folder = "figures/committed/";
  std::vector<Figure> shown;
  std::string relinked = RewriteLinks(section, [&](Link link) {
    for (const Figure& figure : figures) {
      if (ResolveLink(path, link.path) != "figures/" + figure.name + ".svg") continue;
      shown.push_back(figure);
      link.path = RelativeLink(path, folder + figure.name + ".svg");
    }
    return link.Markdown();
  });
  ASSIGN_OR_RETURN(const FileMap drawn, RenderFiguresForSite(shown));
  for (const auto& [name, text] : drawn) {
    if (name.ends_with(".svg")) made[folder + name] = text;
  }
  return relinked;
}

absl::StatusOr<FilledPage> BorrowedSection(const std::string& path, const std::string& section,
                                           const Subject& subject, Edition edition, FileMap& made) {
  Subject lender{subject.problems, *subject.committed, {}, subject.audience, subject.programs};
  std::vector<Figure> figures;
  if (!subject.figures.empty()) figures = ResultFigures(lender.results);  // So gnuplot works.
  for (const Figure& figure : figures) lender.figures[figure.name] = figure.title;
  ASSIGN_OR_RETURN(FilledPage filled, FillPage(path, section, lender, edition, made));
  filled.text.insert(
      filled.text.find('\n') + 1,
      "\n> **From another run.** These figures come with digitlab, and were measured on " +
          MarkdownEscape(MachinePhrase(lender.results.machine)) +
          ". `./run report --full` measures them on your machine.\n");
  ASSIGN_OR_RETURN(filled.text, WithOwnPlots(path, filled.text, figures, made));
  return filled;
}

}  // namespace

absl::StatusOr<FilledPage> FillPageOrBorrow(const std::string& path, const std::string& page,
                                            const Subject& subject, Edition edition,
                                            FileMap& made) {
  ASSIGN_OR_RETURN(FilledPage whole, FillPage(path, page, subject, edition, made));
  if (subject.committed == nullptr || !whole.gaps.needs_full_run) return whole;
  whole = {};
  for (const std::string& section : Sections(page)) {
    ASSIGN_OR_RETURN(FilledPage filled, FillPage(path, section, subject, edition, made));
    if (filled.gaps.needs_full_run) {
      ASSIGN_OR_RETURN(filled, BorrowedSection(path, section, subject, edition, made));
    }
    whole.text += filled.text;
    whole.gaps.not_measured |= filled.gaps.not_measured;
    whole.gaps.needs_full_run |= filled.gaps.needs_full_run;
  }
  return whole;
}

}  // namespace digitlab
