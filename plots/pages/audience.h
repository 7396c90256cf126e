// Whom a report is for, and so what it leaves out.
#pragma once

#include <string>
#include <vector>

#include "common/problem.h"
#include "plots/pages/markdown.h"

namespace digitlab {

struct Audience {
  bool students = false;  // They get no key, no lesson plan and no answer to an exercise.
  std::vector<const Problem*> held_back = {};  // The problems whose solutions come later.

  bool HoldsBack(const std::string& problem_name) const;

  // Of a source file or folder, by its path from the top of the repository.
  bool MayRead(const std::string& file) const;
};

// The unfilled pages that this audience gets, and the pictures that those pages show.
FileMap TemplatesFor(const Audience& audience, const FileMap& templates);

// Stands where a listing, picture or stepper would be.
inline constexpr const char* kLeftOut = "*(left out of this edition)*";

}  // namespace digitlab
