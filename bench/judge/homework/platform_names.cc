#include "bench/judge/homework/platform_names.h"

#include <algorithm>
#include <optional>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bench/judge/homework/unpacker.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

bool IsWholeNumber(const std::string& text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit);
}

// "NAME_123_assignsubmission_file_", with the file's own name after it if the download is flat.
std::optional<Owner> MoodleOwner(const std::string& label) {
  const std::size_t mark = label.find(kMoodleMark);
  if (mark == std::string::npos || mark == 0) return std::nullopt;
  const std::size_t rest = label.find('_', mark + kMoodleMark.size());
  Owner owner{label.substr(0, mark), rest == std::string::npos ? "" : label.substr(rest + 1)};
  const std::size_t gap = owner.student.rfind('_');
  if (gap != std::string::npos && gap > 0 && IsWholeNumber(owner.student.substr(gap + 1))) {
    owner.number = owner.student.substr(gap + 1);
    owner.student.erase(gap);
  }
  return owner;
}

// Canvas makes cut-1.h of a cut.h that is uploaded again.
std::string AsUploaded(const std::filesystem::path& name) {
  const std::string stem = name.stem();
  const std::size_t dash = stem.rfind('-');
  if (dash == std::string::npos || !IsWholeNumber(stem.substr(dash + 1))) return name;
  return stem.substr(0, dash) + name.extension().string();
}

// "lastfirst[_LATE]_USER_FILE_name", "…_USER_text.html", or "[LATE_]anon_ID_…". A student could
// type such a name too, so the numbers must hang together as Canvas's do: a user has one name, and
// no two files have one number.
Owners CanvasOwners(const Node& folder) {
  Owners owners;
  std::map<std::string, std::string> names;  // By user.
  std::set<std::string> files;
  for (const Node& child : folder.children) {
    std::vector<std::string> parts = absl::StrSplit(child.label, '_');
    if (parts.size() > 3) {
      if (const auto late = parts.begin() + (parts[0] == "LATE" ? 0 : 1); *late == "LATE")
        parts.erase(late);
    }
    const bool typed = parts.size() == 3 && IsAmong(parts[2], "text.html link.html");
    const bool uploaded = parts.size() > 3 && IsWholeNumber(parts[2]);
    if ((!typed && !uploaded) || child.kind.role == Role::kClutter ||
        (parts[0] != "anon" && !IsWholeNumber(parts[1]))) {
      continue;
    }
    if (names.try_emplace(parts[1], parts[0]).first->second != parts[0]) return {};
    // An archive that the teacher unpacked stands beside its folder.
    if (uploaded && !child.IsPlainFolder() && !files.insert(parts[2]).second) return {};
    const std::string own = absl::StrJoin(parts.begin() + (typed ? 2 : 3), parts.end(), "_");
    owners[&child] = {parts[0], AsUploaded(own), parts[1]};
  }
  // Under one name, the numbers may as well be those of a class and its students.
  std::set<std::string> people;
  for (const auto& [user, name] : names) people.insert(name == "anon" ? user : name);
  const auto programs = std::ranges::count_if(
      owners, [](const auto& owned) { return owned.first->CountPrograms() > 0; });
  return (programs == 1 && owners.size() > 1) || (programs > 1 && people.size() > 1) ? owners
                                                                                     : Owners();
}

}  // namespace

Owners PlatformOwners(const Node& folder) {
  Owners owners;
  for (const Node& child : folder.children) {
    if (const std::optional<Owner> owner = MoodleOwner(child.label)) owners[&child] = *owner;
  }
  return owners.empty() ? CanvasOwners(folder) : owners;
}

}  // namespace digitlab
