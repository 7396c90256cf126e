#include "bench/judge/homework/folder_shapes.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "bench/judge/homework/assignments.h"
#include "bench/judge/homework/name_kinds.h"
#include "bench/judge/homework/platform_names.h"
#include "bench/judge/homework/teams.h"
#include "common/os/own_files.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

using Nodes = std::vector<const Node*>;

// A teacher has few classes, and a class many students.
constexpr std::ptrdiff_t kFewFolders = 4;

bool HasPlatformNames(const Node& folder) {
  return TeamsShelves(WorkIn(folder)).Any() || !PlatformOwners(folder).empty();
}

bool HasPlatformNamesBelow(const Node& folder) {
  return HasPlatformNames(folder) || std::ranges::any_of(WorkIn(folder), [](const Node* child) {
           return child->IsFolder() && HasPlatformNamesBelow(*child);
         });
}

bool HoldsCode(const Node& node) {
  return node.kind.language || IsHeader(node.label) ||
         std::ranges::any_of(node.children, HoldsCode);
}

// What a folder holds, inside its wrappers, by title.
struct Contents {
  std::set<std::string> programs;  // With the folders that hold one. No drafts, and no versions.
  std::set<std::string> people;    // Whatever could be somebody's, with a program or without.
  std::size_t folders = 0;         // Among the programs.
};

// With `documents`, a document or a picture could be somebody's too.
Contents ContentsOf(const Node& folder, const IsListed& listed, bool documents) {
  const Node& inner = *Wrappers(folder).back();
  const Owners owners = PlatformOwners(inner);
  // A Python module can pass for a whole program.
  std::set<std::string> imported;
  for (const Node& child : inner.children)
    imported.insert(child.kind.imports.begin(), child.kind.imports.end());
  Contents contents;
  for (const Node* child : WorkIn(inner)) {
    const std::string title = owners.contains(child) ? owners.at(child).student : child->Title();
    const bool common = IsCommonName(title);
    const bool spare = common && (HasDraftWord(title) || VersionNumber(title) > 0);
    const bool program = child->CountPrograms() > 0 && !spare;
    if (program && contents.programs.insert(title).second && child->IsFolder()) ++contents.folders;
    if (common || imported.contains(child->label)) continue;
    const bool instead = (documents || child->IsFolder()) && !HoldsCode(*child);
    if (program || instead || listed(title)) contents.people.insert(title);
  }
  // Beside a lone main.cpp, all else is its author's.
  if (contents.programs.size() == 1 && IsCommonName(*contents.programs.begin()))
    std::erase_if(contents.people, std::not_fn(listed));
  return contents;
}

// In this order: a platform, the class list, the layout of the other folders, its own contents.
bool IsGroup(const Node& folder, const Contents& contents, bool among_groups,
             const IsListed& listed) {
  const std::string title = folder.Title();
  if (HasPlatformNamesBelow(folder)) return true;
  if (listed(title) || WorkIn(folder).empty()) return false;
  if (contents.people.empty() && contents.programs.size() == 1) return false;
  if (std::ranges::count_if(contents.people, listed) > 1) return true;
  if (among_groups || LooksLikeAClass(title) || IsCommonName(title)) return true;
  // Two files side by side are two attempts, where the others have one each.
  const auto authors = std::ranges::count_if(
      contents.people, [&](const std::string& name) { return contents.programs.contains(name); });
  return authors > (contents.folders > 1 ? 1 : 2);
}

// Files that repeat in the students' folders are their attempts, and not assignments.
std::set<std::string> AssignmentsAmong(const std::map<const Node*, Contents>& folders,
                                       const IsListed& listed) {
  NamesByHolder programs;
  bool inner_folders = false;
  std::set<std::string> numbered;
  for (const auto& [folder, contents] : folders) {
    if (folder->named || contents.programs.empty()) continue;
    programs[folder->Title()] = contents.programs;
    inner_folders |= contents.folders > 1;
    for (const auto& [node, owner] : PlatformOwners(*Wrappers(*folder).back()))
      numbered.insert(owner.student);
  }
  std::set<std::string> found = AssignmentsInGrid(
      programs, [&](const std::string& name) { return numbered.contains(name) || listed(name); });
  if (!inner_folders)
    std::erase_if(found, [&](const auto& name) { return !programs.contains(name); });
  return found;
}

}  // namespace

bool IsNobodys(const Node& node) {
  const std::string title = absl::AsciiStrToLower(node.Title());
  if (node.IsFolder()) {
    return IsAmong(
               title,
               "bin build debug obj out output release x64 test tests samples feedback results") ||
           title.starts_with(kKeptFolderPrefix) ||
           std::ranges::count(node.children, "leaderboard.html", &Node::label) > 0;
  }
  if (node.kind.role == Role::kClutter || IsAmong(node.label, "a.out a.exe .. .")) return true;
  if (node.kind.scratch) return title == "tempcoderunnerfile";
  if (node.kind.role == Role::kOther)
    return IsHeader(node.label) ||
           std::ranges::none_of(DashedParts(node.Title()), LooksLikeAPerson);
  return !node.kind.language && !node.archive &&
         IsAmong(title,
                 "readme statement statement.ro statement.lv task enunt notes index marks grades "
                 "leaderboard");
}

Nodes WorkIn(const Node& folder) {
  Nodes work;
  for (const Node& child : folder.children) {
    if (!IsNobodys(child)) work.push_back(&child);
  }
  return work;
}

Nodes Wrappers(const Node& folder) {
  Nodes chain = {&folder};
  for (Nodes work = WorkIn(folder);
       work.size() == 1 && work.front()->IsFolder() && !HasPlatformNames(*chain.back());
       work = WorkIn(*chain.back())) {
    chain.push_back(work.front());
  }
  return chain;
}

bool IsOneProject(const Node& top, const IsListed& listed) {
  const Node& inner = *Wrappers(top).back();
  const Nodes work = WorkIn(inner);
  if (HasPlatformNamesBelow(top)) return false;
  if (&inner != &top && work.size() < 2 && inner.CountPrograms() < 2) return true;
  const auto common = [](const Node* node) { return IsCommonName(node->Title()); };
  const auto somebody = [](const Node* node) { return LooksLikeAPerson(node->Title()); };
  return ContentsOf(top, listed, false).people.empty() && std::ranges::none_of(work, somebody) &&
         std::ranges::any_of(work, common) &&
         (inner.CountPrograms() < 2 || HasVersionsAt(inner, 1));
}

Siblings CompareSiblings(const Nodes& entries, const IsListed& listed) {
  std::map<const Node*, Contents> folders;
  NamesByHolder people;
  const bool few = std::ranges::count_if(entries, &Node::IsFolder) <= kFewFolders;
  for (const Node* entry : entries) {
    if (!entry->IsFolder() || (IsNobodys(*entry) && entry->CountPrograms() == 0)) continue;
    const bool may_be_a_class = few && !LooksLikeAPerson(entry->Title());
    people[entry->label] = (folders[entry] = ContentsOf(*entry, listed, may_be_a_class)).people;
  }
  std::map<std::string, std::size_t> holders = CountHolders(people);
  const auto unique = [&](const std::string& name) { return holders[name] == 1; };
  std::size_t crowded = 0;
  std::size_t single = 0;
  std::size_t with_programs = 0;
  for (auto& [folder, contents] : folders) {
    const std::string title = folder->Title();
    // Two of one name may be namesakes. A name that most folders hold is nobody's.
    std::erase_if(contents.people, [&](const std::string& name) {
      return holders[name] > 2 && 2 * holders[name] > folders.size() && !LooksLikeAClass(title);
    });
    if (contents.programs.empty()) continue;
    ++with_programs;
    single += contents.programs.size() == 1 ? 1 : 0;
    crowded += contents.people.size() > 1 && std::ranges::any_of(contents.people, unique) ? 1 : 0;
  }

  Siblings siblings{.mostly_groups = crowded > 0 && 2 * crowded >= with_programs,
                    .mostly_single = 2 * single > with_programs,
                    .assignments = AssignmentsAmong(folders, listed)};
  for (const auto& [folder, contents] : folders) {
    if (IsGroup(*folder, contents, siblings.mostly_groups, listed)) siblings.groups.insert(folder);
  }
  return siblings;
}

}  // namespace digitlab
