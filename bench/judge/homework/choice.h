// Picks out a student's program, as a person would.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "bench/judge/homework/project.h"
#include "bench/judge/homework/roster.h"

namespace digitlab {

struct Attempt {
  const HandedFile* file = nullptr;
  Project project;
};

struct Choice {
  std::vector<Attempt> attempts;
  std::map<const Node*, std::string> passed_over;  // What might have been the program, and why not.
};

// With `others_have_programs`, nothing doubtful is taken from what is most likely nobody's.
Choice ChoosePrograms(const Student& student, bool others_have_programs,
                      const std::function<bool(const std::filesystem::path&)>& foreign);

}  // namespace digitlab
