// Programs that only read their input, to show what start-up and reading cost in each language.
#pragma once

#include <optional>

#include "bench/measure/folder/racer.h"

namespace digitlab {

// It reads whole numbers where it can, and words elsewhere, in the language's usual way. It is
// named after the language. An executable has none.
std::optional<RaceEntry> ReaderIn(Language language);

}  // namespace digitlab
