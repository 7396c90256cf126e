// Compares people's names as people would, however they were typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace digitlab {

// With its letters composed, and single spaces between its words.
std::string TidyName(std::string_view name);

// Equal for names that differ only in case, in how a letter is composed, in a cedilla for a comma
// (Ş and Ș), or in characters that do not show.
std::string NameKey(std::string_view name);

// The runs of letters and digits in the key, without their accents, as a file's name might have
// them.
std::vector<std::string> BareWords(std::string_view name);

}  // namespace digitlab
