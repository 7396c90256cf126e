// A program's text, in memory.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/run/source/source_file.h"
#include "common/model/recipe.h"

namespace digitlab {

// The main file goes by this name, plus its extension, so that no message gives its author away.
inline constexpr const char* kProgramStem = "program";

struct SourceText {
  std::string name;
  std::string text;
};

struct Sources {
  Language language = Language::kCpp;
  std::vector<SourceText> files;  // The main one first. For an executable, its bytes.
  // For C and C++. A build with sanitizers takes only the latter.
  std::vector<std::string> optimisation = {"-O2", "-static"};
  std::vector<std::string> flags;
  std::vector<SourceText> objects;  // Compiled already, and linked after the files.
  Recipe recipe;
  // Whether its build may be kept for another day. Never a student's, whose work we do not hoard.
  bool reusable = false;
};

// A program under the name by which people know it.
struct NamedSources {
  std::string name;
  Sources sources;
};

inline constexpr std::size_t kMaxExecutableBytes = 256 << 20;

// The companions are paths from the program's folder.
absl::StatusOr<Sources> LoadSources(const std::filesystem::path& program, Language language,
                                    const std::vector<std::filesystem::path>& companions);
Sources OneSource(Language language, std::string text);
// The same, for a text that is part of digitlab.
Sources OurSource(Language language, std::string text);

// Enough to tell that a program has been edited.
std::string SourceChecksum(const Sources& sources);

}  // namespace digitlab
