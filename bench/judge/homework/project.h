// Which of a student's files belong to one program.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "bench/run/source/source_file.h"

namespace digitlab {

struct Part {
  std::filesystem::path path;  // On disk.
  std::filesystem::path name;  // From the program's folder, as the compiler is to see it.
  std::string text = {};
};

struct Project {
  std::vector<Part> parts;  // The program first.
  bool mended = false;      // Its names or texts differ from those on disk.
  std::vector<std::string> warnings;
};

struct Belongings {
  std::vector<Part> own;  // All the student's files, by the names that the student gave them.
  // Whether a file at or below the program's folder is another student's.
  std::function<bool(const std::filesystem::path& path)> foreign;
};

// The program, the files that it includes or imports, and the sources that define what it lacks.
// An #include finds its file as it would on Windows or in the student's IDE.
Project GatherProject(const std::filesystem::path& program, Language language,
                      const Belongings& belongings);

// The other parts of a program that stands by itself, as paths from its folder. With
// `whole_folder`, all the files beside it are its author's.
std::vector<std::filesystem::path> FindCompanions(const std::filesystem::path& program,
                                                  Language language, bool whole_folder);

}  // namespace digitlab
