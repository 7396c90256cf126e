// One run against another, in words and tables.
#pragma once

#include <string>

#include "plots/changes.h"

namespace digitlab {

// The ratios at every size, and then which approaches changed.
std::string ChangeText(const Changes& changes);

// Seconds, or mean queries.
std::string AmountPhrase(const Changes& changes, const Amount& amount);

// "1.31× slower at every size", or "no clear change". The rows are one approach's.
std::string ChangePhrase(const Changes& changes, const std::vector<Change>& rows);

}  // namespace digitlab
