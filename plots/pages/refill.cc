#include "plots/pages/refill.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_join.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/own_files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using Path = std::filesystem::path;

constexpr std::size_t kMaxPageBytes = 16 << 20;

absl::StatusOr<std::set<Path>> PagesIn(const Path& docs, const std::vector<Path>& places,
                                       const FileMap& starters) {
  std::set<Path> pages;
  for (const Path& named : places) {
    if (!exists(named)) return BadInput("there is no page or folder " + Printable(named.string()));
    const Path place = canonical(named);
    if (!is_directory(place)) {
      if (place.extension() != ".md") return BadInput(Printable(named.string()) + " is not a page");
      pages.insert(place);
      continue;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(place)) {
      if (entry.path().extension() == ".md") pages.insert(entry.path());
    }
    for (const auto& [path, text] : starters) {
      if (place == docs) pages.insert(docs / path);
    }
  }
  return pages;
}

bool HoldsText(const Path& file, const std::string& text) {
  const auto old = ReadFile(file, kMaxPageBytes);
  return old.ok() && *old == text;
}

absl::Status WriteIfChanged(const Path& file, const std::string& text, std::vector<Path>& changed) {
  if (HoldsText(file, text)) return absl::OkStatus();
  RETURN_IF_ERROR(CheckWritable(file));
  changed.push_back(file);
  return WriteFile(file, text);
}

// A student may have filled one in where it lies. It is kept outside docs/, which a build embeds.
absl::Status RefreshPrograms(const Path& checkout, const Path& docs, FileMap programs,
                             std::vector<Path>& changed) {
  std::erase_if(programs,
                [&](const auto& each) { return HoldsText(docs / each.first, each.second); });
  for (const auto& [path, text] : programs) changed.push_back(docs / path);
  return SaveFiles(programs, docs, {.parent = checkout});
}

absl::Status RefillPage(const Path& docs, const std::string& path, const std::string& page,
                        const Subject& subject, std::vector<Path>& changed) {
  FileMap pictures;
  ASSIGN_OR_RETURN(const FilledPage filled,
                   FillPage(path, page, subject, Edition::kRepository, pictures));
  for (const auto& [picture, text] : pictures) {
    RETURN_IF_ERROR(WriteIfChanged(docs / picture, text, changed));
  }
  RETURN_IF_ERROR(WriteIfChanged((docs / path).lexically_normal(), filled.text, changed));
  const std::string folder = PictureFolder(path);
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(docs / folder, absent)) {
    const bool shown = pictures.contains(folder + entry.path().filename().string());
    if (!shown && IsSigned(entry.path()) && remove(entry.path())) {
      changed.push_back(entry.path());
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Path> FindCheckout() {
  for (Path folder = std::filesystem::current_path();; folder = folder.parent_path()) {
    if (exists(folder / "docs/index.md") && exists(folder / "approaches/problems.h")) return folder;
    if (folder == folder.root_path()) break;
  }
  return BadInput("this changes the docs of a digitlab checkout, so run it inside one");
}

absl::StatusOr<std::vector<Path>> RefillPages(const Path& checkout, const std::vector<Path>& places,
                                              const Subject& subject) {
  const InterruptGuard guard;  // A page's commands run in a scratch folder.
  const Path docs = canonical(checkout / "docs");
  FileMap starters;
  for (const Problem& problem : subject.problems) {
    const std::string path = problem.name + "/index.md";
    if (!exists(docs / path)) starters[path] = StarterPage(problem);
  }
  ASSIGN_OR_RETURN(const std::set<Path> files, PagesIn(docs, places, starters));
  std::vector<Path> changed;
  if (std::ranges::any_of(places, [&](const Path& place) { return equivalent(place, docs); })) {
    RETURN_IF_ERROR(RefreshPrograms(checkout, docs, subject.programs, changed));
  }
  std::vector<std::string> faults;
  for (const Path& file : files) {
    if (Interrupted()) return absl::CancelledError("interrupted");
    const std::string path = file.lexically_relative(docs).string();
    ASSIGN_OR_RETURN(const std::string page, starters.contains(path)
                                                 ? absl::StatusOr<std::string>(starters.at(path))
                                                 : ReadFile(file, kMaxPageBytes));
    const absl::Status status = RefillPage(docs, path, page, subject, changed);
    if (absl::IsInvalidArgument(status)) {
      faults.push_back(Message(status));
    } else {
      RETURN_IF_ERROR(status);
    }
  }
  if (!faults.empty()) return BadInput(absl::StrJoin(faults, "\n"));
  return changed;
}

}  // namespace digitlab
