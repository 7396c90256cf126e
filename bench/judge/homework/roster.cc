#include "bench/judge/homework/roster.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "bench/judge/homework/platform_names.h"
#include "common/os/own_files.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

std::string TitleOf(const Node& node) {
  return node.IsFolder() && !node.archive ? node.label : BareStem(node.label);
}

std::string LowerTitleOf(const Node& node) { return absl::AsciiStrToLower(TitleOf(node)); }

bool IsVersionFolder(const Node& node) { return node.IsFolder() && VersionNumber(node.label) > 0; }

// One of the two folders in which Teams has a folder for each student.
bool IsShelf(const Node& node) {
  const std::string title = LowerTitleOf(node);
  return (title == "submitted files" || title == "working files") &&
         std::ranges::any_of(node.children, [](const Node& child) {
           return child.IsFolder() && !IsVersionFolder(child);
         });
}

bool HoldsPlatformNames(const Node& folder) {
  return std::ranges::any_of(folder.children, [](const Node& child) {
    return MoodleOwner(child.label) || IsShelf(child) || HoldsPlatformNames(child);
  });
}

// Whether a folder that could hold one person's work holds a class's.
bool IsAClass(const Node& folder) {
  std::set<std::string> people;
  for (const Node& child : folder.children) {
    const bool work = child.IsFolder() || child.kind.role == Role::kProgram;
    if (work && LooksLikeAPerson(TitleOf(child))) people.insert(TitleOf(child));
  }
  return people.size() >= 3 || LooksLikeAClass(TitleOf(folder)) || HoldsPlatformNames(folder);
}

// Stops counting at two.
int CountPrograms(const Node& node) {
  int count = node.kind.role == Role::kProgram && !node.kind.scratch ? 1 : 0;
  for (const Node& child : node.children) {
    if (count < 2) count += CountPrograms(child);
  }
  return count;
}

bool MarksAProject(const Node& node) {
  if (node.IsFolder()) return node.label == "src";
  return IsAmong(LowerExtension(node.label), ".cbp .sln .vcxproj .dev .lpi") ||
         ((node.kind.language || LowerExtension(node.label) == ".exe") &&
          IsCommonStem(TitleOf(node)));
}

// Whether a folder that could hold a class holds one person's work.
bool IsOneProject(const Node& folder) {
  if (std::ranges::any_of(folder.children, IsVersionFolder)) return true;
  const auto someone = [](const Node& child) { return LooksLikeAPerson(TitleOf(child)); };
  return std::ranges::any_of(folder.children, MarksAProject) &&
         std::ranges::none_of(folder.children, someone) && CountPrograms(folder) < 2 &&
         !HoldsPlatformNames(folder);
}

// What a teacher or a tool keeps beside the homework.
bool IsNobodys(const Node& node) {
  const std::string title = LowerTitleOf(node);
  if (node.IsFolder()) {
    return IsAmong(title,
                   "bin build debug obj out output release x64 tests samples feedback results") ||
           title.starts_with(kKeptFolderPrefix) ||
           std::ranges::count(node.children, "leaderboard.html", &Node::label) > 0;
  }
  if (node.kind.role == Role::kClutter || node.label == "a.out" || node.label == "a.exe")
    return true;
  if (node.kind.scratch) return title == "tempcoderunnerfile";
  if (node.type == Node::Type::kSpoiled && IsAmong(node.label, ".. .")) return true;
  if (node.kind.role == Role::kOther)
    return !LooksLikeAPerson(TitleOf(node)) || IsHeader(node.label);
  return !node.kind.language && !node.archive &&
         IsAmong(title, "readme statement task enunt notes index marks grades leaderboard");
}

class Roster {
 public:
  std::vector<Student> Divide(const Node& top) {
    if (!AddByPlatform(top)) AddClass(top, "");

    std::map<std::string, int> namesakes;
    for (const auto& [key, student] : students_) ++namesakes[key.first];
    std::vector<Student> students;
    for (auto& [key, student] : students_) {
      const bool numbered = namesakes[key.first] > 1 && !key.second.empty();
      student.name = numbered ? key.first + " (" + key.second + ")" : key.first;
      students.push_back(std::move(student));
    }
    return students;
  }

 private:
  static void Collect(const Node& node, const fs::path& own_path, Student& student) {
    if (node.children.empty()) student.files.push_back({&node, own_path});
    for (const Node& child : node.children) Collect(child, own_path / child.label, student);
  }

  Student& Add(const Owner& owner, const Node& node, bool expected = true) {
    Student& student = students_[{owner.student, owner.number}];
    student.expected |= expected;
    student.incidental = !student.expected;
    if (student.first == nullptr) student.first = &node;
    Collect(node, owner.own_name, student);
    return student;
  }

  bool AddByPlatform(const Node& node) {
    if (const std::optional<Owner> owner = MoodleOwner(node.label)) {
      Add(*owner, node).certain = true;
      return true;
    }
    if (!IsShelf(node)) return false;
    for (const Node& child : node.children) {
      Add({TitleOf(child), "", node.label}, child, child.IsFolder()).certain = true;
    }
    return true;
  }

  // `prefix` names the class, where a download holds several.
  void AddClass(const Node& folder, const std::string& prefix) {
    std::vector<std::string> labels;
    std::size_t somebodys = 0;
    for (const Node& child : folder.children) {
      labels.push_back(child.label);
      somebodys += IsNobodys(child) ? 0 : 1;
    }
    if (IsOneProject(folder)) {
      const std::string name =
          prefix.empty() ? TitleOf(folder) : prefix.substr(0, prefix.size() - 1);
      Add({name}, folder).alone = prefix.empty() && folder.name.empty();
      return;
    }
    const DashedNames dashed(labels);
    for (const Node& child : folder.children) {
      if (AddByPlatform(child)) continue;
      const bool plain_folder = child.IsFolder() && !child.archive;
      const std::optional<Owner> owner = plain_folder ? std::nullopt : dashed.OwnerOf(child.label);
      const bool nobodys = !owner && IsNobodys(child);
      if (child.IsFolder() && !nobodys && somebodys == 1 && prefix.empty() && IsWrapper(child)) {
        AddClass(child, prefix);
      } else if (child.IsFolder() && !child.children.empty() && IsAClass(child)) {
        AddClass(child, prefix + TitleOf(child) + "/");
      } else if (owner) {
        Add({prefix + owner->student, "", owner->own_name}, child,
            child.kind.role != Role::kClutter)
            .certain = true;
      } else {
        Student& student =
            Add({prefix + TitleOf(child), "", plain_folder ? "" : child.label}, child, !nobodys);
        if (!child.IsFolder()) student.files.back().loose = true;
      }
    }
  }

  // Whether the only folder here is round a class, and not that of a class's only student.
  static bool IsWrapper(const Node& folder) {
    const auto somebodys = [](const Node& child) { return !IsNobodys(child); };
    const auto count = std::ranges::count_if(folder.children, somebodys);
    if (count != 1) return count > 1;
    const Node& only = *std::ranges::find_if(folder.children, somebodys);
    return MoodleOwner(only.label) || IsShelf(only) ||
           (only.IsFolder() &&
            (LooksLikeAPerson(only.label) || (IsWrapper(only) && !IsOneProject(only))));
  }

  std::map<std::pair<std::string, std::string>, Student> students_;  // By name and number.
};

}  // namespace

std::vector<Student> DivideAmongStudents(const Node& top) { return Roster().Divide(top); }

}  // namespace digitlab
