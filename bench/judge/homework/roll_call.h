// Matches the students of a download with the class list.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bench/judge/homework/class_list.h"
#include "bench/judge/homework/roster.h"

namespace digitlab {

struct Unanswered {
  std::size_t place = 0;  // On the list.
  bool in_doubt = false;  // A file may be theirs.
};

class RollCall {
 public:
  explicit RollCall(const ClassList& list);

  // Whether the text holds somebody's whole name.
  bool Names(const std::string& text) const { return !NamedIn(text).empty(); }

  // Gives each student their place on the list and their name from it or, where that is not
  // certain, a remark. Nobody is merged. Returns those on the list who are still without a row.
  // Fails if a worksheet is of another assignment.
  absl::StatusOr<std::vector<Unanswered>> Match(std::vector<Student>& students) const;

 private:
  using Places = std::set<std::size_t>;
  struct Claim {
    Places places;
    bool whole = true;  // By a number or a whole name, and not by a part of one.
  };

  Places NamedIn(const std::string& text) const;
  Places PartlyNamedIn(const std::string& text) const;
  Places Narrowed(Places places, const Student& student) const;
  Claim ClaimOf(const Student& student) const;
  void Assign(Student& student, const Claim& claim) const;

  const ClassList& list_;
  std::vector<std::vector<std::string>> words_;  // Of each name.
  std::map<std::string, Places> spellings_;      // The words run together, from any of them on.
  std::map<std::string, std::size_t> numbers_;   // Moodle's.
};

}  // namespace digitlab
