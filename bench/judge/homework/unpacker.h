// What digitlab shares with its unpacker. That is a program of its own, since loading libarchive
// takes over a millisecond, and since an archive that crashes it must cost only one student.
//
//   unpacker ARCHIVE FOLDER MOST_BYTES MOST_FILES ASSIGNMENT
//   unpacker FOLDER
//
// The second prints a zip of the folder's files. In the first, if a folder is called ASSIGNMENT,
// the others at its depth stay empty.
//
// It prints fields, each ended by a zero byte: a path and a reason for each entry that it left out,
// then the bytes and the files that it unpacked. If it gives up, it says why on stderr.
#pragma once

#include <cstddef>
#include <string_view>

namespace digitlab {

inline constexpr int kArchiveRefused = 2;
inline constexpr int kUnpackerCannotWrite = 3;

// For all that one student hands in inside archives.
inline constexpr std::size_t kMaxStudentBytes = std::size_t{200} << 20U;
inline constexpr std::size_t kMaxStudentFiles = 5000;
inline constexpr std::size_t kMaxFolderDepth = 32;

inline constexpr std::string_view kLinkReason = "a link, which could lead to someone else's work";
inline constexpr std::string_view kEmptyReason = "an empty archive";
inline constexpr std::string_view kMoodleMark = "_assignsubmission_";

// Windows hides NAME:Zone.Identifier, and WSL shows it as a file.
inline bool IsHiddenName(std::string_view name) {
  return (name.starts_with(".") && name.find(kMoodleMark) == std::string_view::npos) ||
         name.ends_with("Zone.Identifier");
}

// These can be huge, and hold nothing that a student wrote.
inline bool IsToolFolder(std::string_view name) {
  return name.starts_with("cmake-build-") || name == "__MACOSX" || name == "__pycache__" ||
         name == "CMakeFiles" || name == "node_modules" || name == "venv" || name == "__history";
}

// The unpacker's executable. The build generates the definition.
std::string_view UnpackerBytes();

}  // namespace digitlab
