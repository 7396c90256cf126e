#include "bench/judge/homework/roster.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_join.h"
#include "bench/judge/homework/name_kinds.h"
#include "bench/judge/homework/shared_folder.h"
#include "bench/judge/homework/teams.h"

namespace digitlab {
namespace {

using NameParts = std::vector<std::string>;  // The groups that a student is in, and their own name.

NameParts Within(NameParts groups, const std::string& name) {
  groups.push_back(name);
  return groups;
}

// With the title of each wrapper that could be somebody's.
NameParts WithinWrappers(NameParts groups, const Node& folder) {
  for (const Node* wrapper : Wrappers(folder)) {
    if (wrapper == &folder || !IsCommonName(wrapper->Title())) groups.push_back(wrapper->Title());
  }
  return groups;
}

void Collect(const HandedFile& file, Student& student) {
  const Node& node = *file.node;
  if (node.children.empty()) student.files.push_back(file);
  for (const Node& child : node.children) {
    Collect({&child, file.own_path / child.label, false, file.working}, student);
  }
}

class Division {
 public:
  explicit Division(const IsListed& listed) : listed_(listed) {}

  Roster Divide(const Node& top) {
    if (const Shelves shelves = TeamsShelves({&top}); shelves.Any()) {
      AddShelf(top, {}, shelves.working != nullptr);
    } else if (IsOneProject(top, listed_)) {
      NameParts name = WithinWrappers({}, top);
      if (name.size() > 1) name.erase(name.begin());
      Add(name, "", {&top}).alone = Wrappers(top).size() == 1;
    } else {
      AddGroup(top, {});
    }
    NameStudents();
    return std::move(roster_);
  }

 private:
  Student& Add(const NameParts& name, const std::string& number, const HandedFile& file,
               bool expected = true) {
    Student& student = students_[{name, number}];
    student.number = number;
    student.expected |= expected;
    if (student.first == nullptr) student.first = file.node;
    Collect(file, student);
    return student;
  }

  void AddShelf(const Node& shelf, const NameParts& groups, bool working) {
    for (const Node& folder : shelf.children) {
      Add(Within(groups, folder.Title()), "", {&folder, shelf.label, false, working},
          folder.IsFolder())
          .certain = true;
      for (const Node& task : folder.children) {
        if (task.IsPlainFolder() && !task.named && VersionNumber(task.label) == 0)
          roster_.assignments.insert(task.label);
      }
    }
  }

  // Returns the entries that no platform speaks for.
  std::vector<const Node*> AddByPlatform(const Node& folder, const NameParts& groups) {
    const Owners owners = PlatformOwners(folder);
    const Shelves shelves = TeamsShelves(WorkIn(folder));
    std::vector<const Node*> rest;
    for (const Node& child : folder.children) {
      if (const auto found = owners.find(&child); found != owners.end()) {
        const auto& [student, own_name, number] = found->second;
        Add(Within(groups, student), number, {&child, own_name}).certain = true;
      } else if (&child == shelves.submitted || &child == shelves.working) {
        AddShelf(child, groups, &child == shelves.working);
      } else {
        rest.push_back(&child);
      }
    }
    return rest;
  }

  void AddGroup(const Node& folder, const NameParts& groups) {
    std::vector<const Node*> entries = AddByPlatform(folder, groups);
    Siblings siblings = CompareSiblings(entries, listed_);
    if (const auto wrappers = Wrappers(folder); wrappers.size() > 1)
      siblings.groups.insert(wrappers[1]);
    for (const Node* group : siblings.groups) AddGroup(*group, Within(groups, group->Title()));
    std::erase_if(entries, [&](const Node* entry) { return siblings.groups.contains(entry); });

    SharedFolderOwners shared = OwnersByTitle(entries, listed_);
    roster_.assignments.merge(siblings.assignments);
    roster_.assignments.merge(shared.assignments);
    for (const Node* entry : entries) {
      const Owner& owner = shared.owners[entry];
      // Beside groups, this may be a group of one, whose name is further in.
      const bool group_of_one = entry->IsFolder() && !listed_(entry->Title()) &&
                                (siblings.mostly_groups || LooksLikeAClass(entry->Title()));
      const bool loose = !entry->IsFolder() && !shared.attached.contains(entry);
      Add(group_of_one ? WithinWrappers(groups, *entry) : Within(groups, owner.student), "",
          {entry, owner.own_name, loose}, !IsNobodys(*entry))
          .doubtful |= entry->IsFolder() && !siblings.mostly_single;
    }
  }

  // A group that everyone is in is left out, and namesakes get their numbers.
  void NameStudents() {
    std::map<std::string, std::size_t> members;
    std::size_t people = 0;
    for (const auto& [key, student] : students_) {
      if (!student.expected) continue;
      ++people;
      for (const auto& group : std::set(key.first.begin(), key.first.end() - 1)) ++members[group];
    }
    std::map<std::string, int> namesakes;
    for (auto& [key, student] : students_) {
      NameParts groups(key.first.begin(), key.first.end() - 1);
      std::erase_if(groups, [&](const std::string& group) { return members[group] == people; });
      ++namesakes[student.name = absl::StrJoin(Within(groups, key.first.back()), "/")];
    }
    for (auto& [key, student] : students_) {
      if (namesakes[student.name] > 1 && student.expected) {
        student.name = student.number.empty() ? absl::StrJoin(key.first, "/")
                                              : student.name + " (" + student.number + ")";
      }
      roster_.students.push_back(std::move(student));
    }
  }

  const IsListed& listed_;
  std::map<std::pair<NameParts, std::string>, Student> students_;  // By name and number.
  Roster roster_;
};

}  // namespace

bool Student::HasProgram() const {
  return std::ranges::any_of(
      files, [](const HandedFile& file) { return file.node->kind.role == Role::kProgram; });
}

Roster DivideAmongStudents(const Node& top, const IsListed& listed) {
  return Division(listed).Divide(top);
}

}  // namespace digitlab
