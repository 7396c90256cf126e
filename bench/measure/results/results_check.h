#pragma once

#include <string>

#include "common/model/results.h"

namespace digitlab {

inline constexpr std::size_t kMaxListed = 32;  // Problems, approaches, shapes, targets.

// The first value that no run could have measured, with its place; empty if there is none.
std::string FindAbsurdValue(const Results& results);

}  // namespace digitlab
