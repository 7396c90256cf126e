#include "bench/judge/homework/shared_folder.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "bench/judge/homework/assignments.h"
#include "bench/judge/homework/name_kinds.h"

namespace digitlab {
namespace {

using Parts = std::vector<std::string>;

bool HasPart(const Parts& parts, const std::string& part) {
  return std::ranges::count(parts, part) > 0;
}

bool StandsAlone(const Node& entry) {
  const auto draft = [](const std::string& part) {
    return IsCommonName(part) && HasDraftWord(part);
  };
  return entry.IsFolder() || entry.archive ||
         (entry.CountPrograms() > 0 && std::ranges::none_of(DashedParts(entry.Title()), draft));
}

class Titles {
 public:
  explicit Titles(const std::vector<const Node*>& entries) {
    NamesByHolder work;
    for (const Node* entry : entries) {
      const Parts parts = DashedParts(entry->Title());
      if (StandsAlone(*entry)) programs_[entry->Title()].insert(parts.begin(), parts.end());
      if (parts.size() > 1 && entry->kind.role != Role::kClutter && !IsHeader(entry->label))
        work[entry->Title()].insert(parts.begin(), parts.end());
    }
    holders_ = CountHolders(programs_);
    for (const auto& [part, count] : CountHolders(work)) {
      const bool in_all = count > 1 && count == work.size();
      const bool in_most = holders_[part] > 2 && 2 * holders_[part] > programs_.size();
      if (in_all || (in_most && !LooksLikeAClass(part))) repeated_.insert(part);
    }
  }

  const NamesByHolder& Programs() const { return programs_; }

  Parts StudentIn(const std::string& title) {
    Parts parts = DashedParts(title);
    std::erase_if(parts,
                  [&](const auto& part) { return repeated_.contains(part) || IsCommonName(part); });
    const auto one_persons = [&](const std::string& part) {
      return LooksLikeAPerson(part) && holders_[part] <= programs_.count(title);
    };
    if (std::ranges::any_of(parts, one_persons)) {
      std::erase_if(parts, [](const auto& part) {
        return !LooksLikeAPerson(part) && !LooksLikeAClass(part);
      });
    }
    return std::ranges::all_of(parts, LooksLikeAClass) ? DashedParts(title) : parts;
  }

 private:
  NamesByHolder programs_;                      // Their parts, by title.
  std::map<std::string, std::size_t> holders_;  // Of each part, among the programs.
  std::set<std::string> repeated_;
};

// A header is nobody's work by itself, so one part in common is enough.
bool NamesStudent(const Parts& parts, bool header, const Parts& student) {
  const auto named = [&](const std::string& part) { return HasPart(parts, part); };
  return std::ranges::all_of(student, named) ||
         (header && std::ranges::any_of(student, [&](const std::string& part) {
            return named(part) && !LooksLikeAClass(part);
          }));
}

// "cut.h", of "Student A - cut.h".
std::string OwnName(const Node& entry, const Parts& student) {
  if (entry.IsPlainFolder()) return "";
  Parts rest = DashedParts(entry.Title());
  std::erase_if(rest, [&](const std::string& part) { return HasPart(student, part); });
  if (rest.empty() || StandsAlone(entry)) return entry.label;
  return rest.back() + entry.label.substr(entry.label.find(entry.Title()) + entry.Title().size());
}

std::set<std::string> AssignmentsInTitles(const std::vector<const Node*>& entries,
                                          const IsListed& listed) {
  NamesByHolder endings;
  for (const Node* entry : entries) {
    const std::string title = entry->Title();
    const std::size_t dash = title.rfind(" - ");
    if (dash != std::string::npos && StandsAlone(*entry) && !entry->named)
      endings[title.substr(0, dash)].insert(title.substr(dash + 3));
  }
  return AssignmentsInGrid(endings, listed);
}

}  // namespace

SharedFolderOwners OwnersByTitle(const std::vector<const Node*>& entries, const IsListed& listed) {
  Titles titles(entries);
  std::map<Parts, std::vector<std::string>> claims;  // The titles of programs, by their student.
  for (const auto& [title, parts] : titles.Programs())
    claims[titles.StudentIn(title)].push_back(title);

  std::map<std::string, Parts> students;  // By the title of their program.
  for (const auto& [student, claimants] : claims) {
    for (const std::string& title : claimants)
      students[title] = claimants.size() == 1 ? student : Parts{title};
  }

  SharedFolderOwners found{.assignments = AssignmentsInTitles(entries, listed)};
  for (const Node* entry : entries) {
    const auto own = students.find(entry->Title());
    Parts student = own != students.end() ? own->second : titles.StudentIn(entry->Title());
    const auto names = [parts = DashedParts(entry->Title()),
                        header = IsHeader(entry->label)](const auto& program) {
      return NamesStudent(parts, header, program.second);
    };
    if (own == students.end() && std::ranges::count_if(students, names) == 1) {
      student = std::ranges::find_if(students, names)->second;
      found.attached.insert(entry);
    }
    found.owners[entry] = {absl::StrJoin(student, " - "), OwnName(*entry, student)};
  }
  return found;
}

}  // namespace digitlab
