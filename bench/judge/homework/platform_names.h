// Reads whose a file is from the name that a school's platform gave it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace digitlab {

struct Owner {
  std::string student;
  std::string number;    // Moodle's, which tells namesakes apart.
  std::string own_name;  // What the student called the file.
};

// "NAME_123_assignsubmission_file_", with the file's own name after it if the download is flat.
std::optional<Owner> MoodleOwner(const std::string& label);

// Google Classroom's "NAME - task.cpp" and "main - NAME.cpp". Where neither side of the dash is
// plainly the name, it is the side that varies more among the files of the folder.
class DashedNames {
 public:
  explicit DashedNames(const std::vector<std::string>& labels);
  std::optional<Owner> OwnerOf(const std::string& label) const;

 private:
  bool name_first_ = true;
};

// Teams keeps each hand-in in "Version 2", in the school's language. Zero for any other name.
int VersionNumber(const std::string& label);

bool LooksLikeAPerson(const std::string& text);

// Such as "9A" or "class 10".
bool LooksLikeAClass(const std::string& text);

// What anybody might call their program, such as "main".
bool IsCommonStem(const std::string& stem);

}  // namespace digitlab
