// Just enough reading of C and C++ to tell a part of a program from a draft of it.
#pragma once

#include <set>
#include <string>

namespace digitlab {

struct Outline {
  std::set<std::string> defined;   // Functions with a body, outside any class.
  std::set<std::string> declared;  // Functions without one.
  std::set<std::string> external;  // Variables that are marked extern.
  std::set<std::string> words;
  std::string code;  // All of it, less comments and layout.
};

Outline OutlineOf(const std::string& source);

}  // namespace digitlab
