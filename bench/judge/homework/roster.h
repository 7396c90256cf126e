// Divides a download among its students.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bench/judge/homework/folder_shapes.h"

namespace digitlab {

struct HandedFile {
  const Node* node = nullptr;      // Never a folder, unless it is empty.
  std::filesystem::path own_path;  // As the student had it, without what the platform added.
  bool loose = false;              // Beside other students' files, and under no platform's name.
  bool working = false;            // Among Teams' working files, and so never turned in.
};

struct Student {
  std::string name;
  std::string number;           // The platform's.
  const Node* first = nullptr;  // The folder or file that stands for one with no program.
  std::vector<HandedFile> files;
  bool expected = false;  // If not, most likely nobody: a build folder, a.out, an editor's file.
  bool certain = false;   // A platform says that all these files are one person's.
  bool doubtful = false;  // They may be several people's, so none is a copy of another.
  bool alone = false;     // The download is one person's project.
  std::optional<std::size_t> listed;  // Their place on the class list.
  std::string remark;                 // What the class list makes of them.

  bool HasProgram() const;
};

struct Roster {
  std::vector<Student> students;  // Every file is in exactly one. They point into the download.
  std::set<std::string> assignments;
};

Roster DivideAmongStudents(const Node& top, const IsListed& listed);

}  // namespace digitlab
