// What one file of a student's is, by its name and its text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/run/source/source_file.h"

namespace digitlab {

enum class Role : std::uint8_t {
  kProgram,     // A source that can run by itself.
  kFragment,    // A source that cannot: it has no main().
  kExecutable,  // For Linux.
  kStarter,     // Ours, unchanged.
  kInstead,     // What a student might hand in for a program: a document, a picture, an .exe.
  kOther,       // Headers, data, projects and notes.
  kClutter,     // Left by a tool, or by us.
};

struct FileKind {
  Role role = Role::kOther;
  std::string what;  // Why it is not judged, if its role says so.
  std::optional<Language> language;
  bool by_text = false;                   // Its extension does not name its language.
  bool scratch = false;                   // An editor's copy.
  std::size_t fingerprint = 0;            // Equal for copies of one source.
  std::vector<std::string> imports = {};  // As LocalImports() gives them.
};

FileKind KindOfFile(const std::filesystem::path& path);

bool IsArchive(const std::filesystem::path& path);

// ReadSource, but a web page, as a platform saves its text box, gives the text that was typed.
absl::StatusOr<std::string> ReadTyped(const std::filesystem::path& path);
bool IsWebPage(const std::filesystem::path& path);

// The name without extensions or a backup's marks: "a" for a.cpp.txt, a.cpp~ and a.tar.gz.
std::string BareStem(const std::string& name);

}  // namespace digitlab
