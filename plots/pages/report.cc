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
  for (const char* made :
       {kSourceFolder, kProgramFolder, "steppers/", "figures/steps/", "lessons/"}) {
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
absl::Status MoveOtherEditionsOut(std::set<std::string> paths, const FileMap& kept,
                                  const std::filesystem::path& folder,
                                  const std::filesystem::path& aside) {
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

// The results in `folder`, and one problem's figures.
std::set<std::string> MeasuredFilesIn(const std::filesystem::path& folder,
                                      const std::string& name) {
  std::set<std::string> paths;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    const std::string file = entry.path().filename();
    if (file.starts_with("results.") && file.ends_with(".json")) paths.insert(file);
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder / "figures", absent)) {
    const std::string file = entry.path().filename();
    if (file.starts_with(name + "-") && IsFigureFile(file)) paths.insert("figures/" + file);
  }
  return paths;
}

struct Draft {
  FileMap files;  // These are saved as they are, and the pages with a signature.
  FileMap markdown;
  absl::Status shortfall;
  // For a students' edition: what must leave the folder, unless it is written anew.
  std::optional<std::set<std::string>> not_for_students;
};

std::set<std::string> PathsOf(const FileMap& files) {
  std::set<std::string> paths;
  for (const auto& [path, text] : files) paths.insert(path);
  return paths;
}

// Returns none if they cannot be drawn.
std::vector<Figure> AddFigures(const Results& results, Draft& draft) {
  std::vector<Figure> figures = ResultFigures(results);
  Note("Drawing the figures");
  const absl::StatusOr<FileMap> drawn = RenderFiguresForSite(figures);
  draft.shortfall = drawn.status();
  if (!drawn.ok()) return {};
  for (const auto& [name, text] : *drawn) draft.files["figures/" + name] = text;
  return figures;
}

absl::StatusOr<WrittenReport> SaveReport(Draft draft, const absl::StatusOr<FileMap>& site,
                                         const std::filesystem::path& folder) {
  for (const FileMap& made : {draft.markdown, site.value_or(FileMap())}) {
    for (const auto& [path, text] : made) draft.files[path] = WithSignature(path, text);
  }
  Keeping keeping;
  if (draft.not_for_students) {
    RETURN_IF_ERROR(PrepareFolder(folder));
    keeping.parent = TeachersFolder(folder);
    RETURN_IF_ERROR(
        MoveOtherEditionsOut(*draft.not_for_students, draft.files, folder, keeping.parent));
  }
  RETURN_IF_ERROR(SaveFiles(draft.files, folder, keeping));
  WrittenReport report{folder / "index.md", draft.shortfall};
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
  Subject subject{problems,           results,          {}, contents.audience, contents.programs,
                  contents.committed, contents.variants};
  Draft draft;
  for (const Figure& figure : AddFigures(results, draft))
    subject.figures[figure.name] = figure.title;
  std::set<std::string> beside = PathsOf(draft.files);
  beside.insert(results_name);

  Note("Writing the pages");
  ASSIGN_OR_RETURN(draft.markdown, ReportPages(subject, Edition::kReport, beside));
  ASSIGN_OR_RETURN(const FileMap pages, ReportPages(subject, Edition::kSite, beside));
  if (contents.audience.students) draft.not_for_students = PageFilesIn(problems, folder);
  return SaveReport(std::move(draft), BuildSite(pages, beside), folder);
}

absl::StatusOr<WrittenReport> WriteFolderReport(const FolderWriteUp& write_up,
                                                const std::filesystem::path& folder) {
  Draft draft;
  std::vector<Figure> figures;
  if (write_up.results) figures = AddFigures(*write_up.results, draft);

  Note("Writing the page");
  const std::string page = FolderPage(write_up, figures, draft.files);
  draft.markdown["index.md"] = page;
  if (write_up.for_students) {
    draft.not_for_students = PageFilesIn({}, folder);
    if (!write_up.results) draft.not_for_students->merge(MeasuredFilesIn(folder, write_up.name));
  }
  const std::string settings = "---\ntitle: '" + write_up.name + "'\nhide: [navigation]\n---\n";
  const absl::StatusOr<FileMap> site =
      BuildSite({{"index.md", settings + page}}, PathsOf(draft.files));
  return SaveReport(std::move(draft), site, folder);
}

}  // namespace digitlab
