#include "common/text/word_lists.h"

#include <algorithm>

namespace digitlab {

bool IsAmong(const std::string& word, const std::string& list) {
  if (word.empty() || word.find(' ') != std::string::npos) return false;
  return (" " + list + " ").find(" " + word + " ") != std::string::npos;
}

bool HasAny(const std::string& text, std::initializer_list<const char*> phrases) {
  return std::ranges::any_of(
      phrases, [&](const char* phrase) { return text.find(phrase) != std::string::npos; });
}

}  // namespace digitlab
