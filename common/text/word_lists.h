// Checks text against a short list that is written out in the code.
#pragma once

#include <initializer_list>
#include <string>

namespace digitlab {

// Whether `word` is one of the `list`, which has spaces between them.
bool IsAmong(const std::string& word, const std::string& list);

// Whether one of the phrases is anywhere in `text`.
bool HasAny(const std::string& text, std::initializer_list<const char*> phrases);

}  // namespace digitlab
