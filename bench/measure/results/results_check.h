#pragma once

#include <string>

#include "common/model/results.h"

namespace digitlab {

// The first value that no run could have measured, with its place; empty if there is none.
std::string FindAbsurdValue(const Results& results);

}  // namespace digitlab
