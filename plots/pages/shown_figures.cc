#include "plots/pages/shown_figures.h"

#include <algorithm>

#include "common/os/files.h"
#include "common/os/own_files.h"
#include "plots/pages/markdown.h"

namespace digitlab {

absl::StatusOr<std::set<std::string>> ShownFigureFiles(const std::filesystem::path& checkout) {
  std::vector<std::filesystem::path> pages;
  if (exists(checkout / "README.md")) pages.push_back(checkout / "README.md");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::set<std::string> shown;
  for (const std::filesystem::path& page : pages) {
    ASSIGN_OR_RETURN(const std::string text, ReadFile(page, 1U << 24U));
    for (const Link& link : LocalLinks(text)) {
      const std::filesystem::path file =
          ResolveLink(page.lexically_relative(checkout).string(), link.path);
      if (file.parent_path() == "docs/figures" && IsFigureFile(file)) shown.insert(file.filename());
    }
  }
  return shown;
}

absl::Status RedrawShownFigures(const std::filesystem::path& checkout,
                                const std::vector<Figure>& figures) {
  ASSIGN_OR_RETURN(const std::set<std::string> shown, ShownFigureFiles(checkout));
  std::vector<Figure> wanted;
  for (const Figure& figure : figures) {
    const auto is_its = [&](const std::filesystem::path& file) {
      return file.stem() == figure.name;
    };
    if (std::ranges::any_of(shown, is_its)) wanted.push_back(figure);
  }
  ASSIGN_OR_RETURN(FileMap files, RenderFigures(wanted));
  std::erase_if(files, [&](const auto& file) { return !shown.contains(file.first); });
  const std::filesystem::path folder = checkout / "docs/figures";
  for (const auto& [name, text] : files) RETURN_IF_ERROR(CheckWritable(folder / name));
  for (const auto& [name, text] : files) RETURN_IF_ERROR(WriteFile(folder / name, text));
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    const std::filesystem::path& file = entry.path();
    if (IsFigureFile(file) && !shown.contains(file.filename()) && IsSigned(file)) {
      remove(file);
    }
  }
  return absl::OkStatus();
}

}  // namespace digitlab
