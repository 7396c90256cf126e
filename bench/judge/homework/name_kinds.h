// What the name of a file or a folder says by itself. How a name looks may keep people apart, or
// shorten a label, and never makes one student of two programs.
#pragma once

#include <string>
#include <vector>

namespace digitlab {

// "9A - Student A - tema" has three.
std::vector<std::string> DashedParts(const std::string& title);

// What anybody might call their work, and so is nobody's name: "main", "Week 3", "draft2".
bool IsCommonName(const std::string& title);

// Whether a word of it is such as "draft" or "backup".
bool HasDraftWord(const std::string& text);

// Teams keeps each hand-in in "Version 2" or "2. Version", in the school's language. Zero for any
// other name.
int VersionNumber(const std::string& title);

// Two or more words, with capitals.
bool LooksLikeAPerson(const std::string& title);

// Such as "9A" or "class 10".
bool LooksLikeAClass(const std::string& title);

}  // namespace digitlab
