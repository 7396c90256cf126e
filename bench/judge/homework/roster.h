// Divides a download among its students.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "bench/judge/homework/download.h"

namespace digitlab {

struct HandedFile {
  const Node* node = nullptr;      // Never a folder, unless it is empty.
  std::filesystem::path own_path;  // As the student had it, without what the platform added.
  bool loose = false;              // Beside other students' files, and under no platform's name.
};

struct Student {
  std::string name;
  const Node* first = nullptr;  // The folder or file that stands for one with no program.
  std::vector<HandedFile> files;
  bool expected = false;    // Taken for a student even without a program.
  bool certain = false;     // A platform says that all these files are one person's.
  bool incidental = false;  // Most likely nobody: a build folder, a.out, an editor's file.
  bool alone = false;       // The download is one person's project.
};

// Every file is in exactly one of these. They point into `top`.
std::vector<Student> DivideAmongStudents(const Node& top);

}  // namespace digitlab
