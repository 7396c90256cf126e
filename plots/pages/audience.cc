#include "plots/pages/audience.h"

#include <algorithm>
#include <set>

#include "absl/strings/match.h"

namespace digitlab {
namespace {

const std::string kLessonFolder = "lessons/";

bool IsInKeys(const std::string& path) { return absl::StrContains("/" + path + "/", "/keys/"); }

// A new page among the lessons is the teacher's until its name says otherwise.
bool IsForTeachers(const std::string& path) {
  return IsInKeys(path) || (path.starts_with(kLessonFolder) && !path.ends_with("-worksheet.md"));
}

// A fold goes whole, with any folds inside it.
std::string WithoutFolds(const std::string& page) {
  const std::string mask = MaskCode(page);
  const std::string end = "</details>";
  std::string kept;
  int depth = 0;
  for (std::size_t at = 0; at < page.size(); ++at) {
    if (mask.compare(at, std::size("<details") - 1, "<details") == 0) ++depth;
    if (depth == 0) {
      kept += page[at];
    } else if (mask.compare(at, end.size(), end) == 0) {
      --depth;
      at += end.size() - 1;
    }
  }
  return kept;
}

// The title and the opening go too, since they tell how the story ends.
std::string StatementOnly(const std::string& problem_name, const std::string& page) {
  std::string kept = "# " + problem_name + "\n\nThe solutions come after the lesson.\n\n";
  for (const std::string& section : Sections(page)) {
    for (const char* heading : {"## The problem\n", "## Samples\n", "## Try it first\n"}) {
      if (section.starts_with(heading)) kept += section;
    }
  }
  return kept;
}

// As in the glossary, where a problem's own words tell how it is solved.
std::string WithoutHeldBackSections(const Audience& audience, const std::string& page) {
  std::string kept;
  for (const std::string& section : Sections(page)) {
    const auto owns = [&section](const Problem* problem) {
      return section.starts_with("## Only in " + problem->name + "\n");
    };
    if (std::ranges::none_of(audience.held_back, owns)) kept += section;
  }
  return kept;
}

std::string WorksheetList(const FileMap& pages) {
  std::string list = "# Worksheets\n\nOpen one, and print it from the browser.\n\n";
  for (const auto& [path, text] : pages) {
    if (!path.starts_with(kLessonFolder)) continue;
    const std::string name = path.substr(kLessonFolder.size());
    const std::vector<std::string> headings = Headings(text);
    list += "- " + Link{false, headings.empty() ? name : headings[0], name, ""}.Markdown() + "\n";
  }
  return list;
}

FileMap StudentPages(const Audience& audience, const FileMap& templates) {
  FileMap pages;
  for (const auto& [path, text] : templates) {
    if (!path.ends_with(".md") || IsForTeachers(path)) continue;
    const std::string folder = path.substr(0, path.find('/'));
    // The pages for contributors work through solutions as their examples.
    if (folder == "contributing" && !audience.held_back.empty()) continue;
    if (!audience.HoldsBack(folder) || absl::StrContains(text, "<!-- no solution here -->")) {
      pages[path] = WithoutHeldBackSections(
          audience, path.ends_with("/exercises.md") ? WithoutFolds(text) : text);
    } else if (path == folder + "/index.md") {
      pages[path] = StatementOnly(folder, text);
    }
  }
  pages[kLessonFolder + "index.md"] = WorksheetList(FileMap(pages));
  return pages;
}

}  // namespace

bool Audience::HoldsBack(const std::string& problem_name) const {
  return std::ranges::find(held_back, problem_name, &Problem::name) != held_back.end();
}

bool Audience::MayRead(const std::string& file) const {
  const auto holds = [&file](const Problem* problem) {
    return (file + "/").starts_with(problem->folder + "/");
  };
  return !students ||
         (!IsInKeys(file) && !file.starts_with("docs/") && std::ranges::none_of(held_back, holds));
}

FileMap TemplatesFor(const Audience& audience, const FileMap& templates) {
  if (!audience.students) return templates;
  FileMap files = StudentPages(audience, templates);
  std::set<std::string> shown;
  for (const auto& [path, text] : files) {
    for (const Link& link : LocalLinks(text)) {
      if (link.image) shown.insert(ResolveLink(path, link.path));
    }
  }
  for (const auto& [path, text] : templates) {
    if (path.starts_with("assets/") || shown.contains(path)) files[path] = text;
  }
  return files;
}

}  // namespace digitlab
