#include "plots/pages/report.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "common/os/own_files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/figures/result_figures.h"
#include "plots/pages/report_pages.h"
#include "plots/pages/site.h"

namespace digitlab {
namespace {

// With the comment by which a later edition knows it, even after someone has edited it.
std::string WithSignature(const std::string& path, const std::string& text) {
  if (text.substr(0, 200).find(kSignature) != std::string::npos) return text;
  const std::string signature(kSignature);
  if (path.ends_with(".css") || path.ends_with(".js")) return "/* " + signature + " */\n" + text;
  if (path.ends_with(".cpp")) return "// " + signature + "\n" + text;
  if (!path.ends_with(".md") && !path.ends_with(".html") && !path.ends_with(".svg")) return text;
  const std::size_t at = text.starts_with("<?xml") ? text.find('>') + 1 : 0;
  return text.substr(0, at) + "<!-- " + signature + " -->\n" + text.substr(at);
}

// Every file in `folder` that some edition's pages may have been written to.
std::set<std::string> PageFilesIn(const std::vector<Problem>& problems,
                                  const std::filesystem::path& folder) {
  std::set<std::string> paths = {kSearchIndexFile};
  for (const auto& [path, text] : PageTemplates(problems)) {
    paths.insert(path);
    if (path.ends_with(".md")) paths.insert(std::filesystem::path(path).replace_extension(".html"));
  }
  // The names in these follow from the pages, which an earlier digitlab may have had more of.
  for (const char* made : {kSourceFolder, "steppers/", "figures/steps/", "lessons/"}) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / made, absent)) {
      if (IsSigned(entry)) paths.insert(entry.path().lexically_relative(folder));
    }
  }
  return paths;
}

// A folder beside `folder` that does not exist yet.
std::filesystem::path TeachersFolder(const std::filesystem::path& folder) {
  const std::string stem = canonical(folder).string() + "-teacher";
  std::filesystem::path aside = stem;
  for (int copy = 2; exists(aside); ++copy) aside = stem + "-" + std::to_string(copy);
  return aside;
}

// They are moved and not deleted, since a teacher may have written in them.
absl::Status MoveOtherEditionsOut(const std::vector<Problem>& problems, const FileMap& kept,
                                  const std::filesystem::path& folder,
                                  const std::filesystem::path& aside) {
  std::set<std::string> paths = PageFilesIn(problems, folder);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(kKeptFolderPrefix)) paths.insert(name);
  }
  for (const std::string& path : paths) {
    const std::filesystem::path file = folder / path;
    if (kept.contains(path) || !exists(file)) continue;
    std::error_code error;
    create_directories((aside / path).parent_path(), error);
    if (!error) rename(file, aside / path, error);
    if (error) {
      return EnvironmentFailure("cannot move " + Printable(file.string(), 4096) +
                                ", which is not for students: " + error.message());
    }
    for (auto emptied = std::filesystem::path(path).parent_path();
         !emptied.empty() && !is_symlink(folder / emptied) && remove(folder / emptied, error);) {
      emptied = emptied.parent_path();
    }
  }
  if (exists(aside))
    Note("The pages that are not for students are now in " + Printable(aside.string(), 4096));
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckReportFolder(const std::vector<Problem>& problems,
                               const std::filesystem::path& folder) {
  for (const std::string& path : PageFilesIn(problems, folder)) {
    RETURN_IF_ERROR(CheckWritable(folder / path));
  }
  return absl::OkStatus();
}

absl::StatusOr<WrittenReport> WriteReport(const std::vector<Problem>& problems,
                                          const Results& results, const std::string& results_name,
                                          const std::filesystem::path& folder,
                                          const ReportContents& contents) {
  Subject subject{problems, results, {}, contents.audience, contents.programs, contents.committed};
  std::set<std::string> beside = {results_name};
  const std::vector<Figure> figures = ResultFigures(results);
  Note("Drawing the figures");
  const absl::StatusOr<FileMap> drawn = RenderFigures(figures);
  WrittenReport report{folder / "index.md", drawn.status()};
  FileMap files;
  if (drawn.ok()) {
    for (const Figure& figure : figures) subject.figures[figure.name] = figure.title;
    for (const auto& [name, text] : *drawn) {
      beside.insert("figures/" + name);
      files["figures/" + name] = text;
    }
  }

  Note("Writing the pages");
  ASSIGN_OR_RETURN(const FileMap markdown, ReportPages(subject, Edition::kReport, beside));
  ASSIGN_OR_RETURN(const FileMap pages, ReportPages(subject, Edition::kSite, beside));
  const absl::StatusOr<FileMap> site = BuildSite(pages, beside);
  for (const FileMap& made : {markdown, site.value_or(FileMap())}) {
    for (const auto& [path, text] : made) files[path] = WithSignature(path, text);
  }
  Keeping keeping;
  if (contents.audience.students) {
    RETURN_IF_ERROR(PrepareFolder(folder));
    keeping.parent = TeachersFolder(folder);
    RETURN_IF_ERROR(MoveOtherEditionsOut(problems, files, folder, keeping.parent));
  }
  RETURN_IF_ERROR(SaveFiles(files, folder, keeping));
  if (site.ok()) {
    report.front_page = folder / "index.html";
    return report;
  }
  if (absl::IsNotFound(site.status())) {
    Note(Message(site.status()));
  } else {
    report.shortfall.Update(site.status());
  }
  if (exists(folder / "index.html")) Note("The index.html there is from an earlier report.");
  return report;
}

}  // namespace digitlab
