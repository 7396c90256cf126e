#pragma once

#include <string>

#include "common/model/results.h"

namespace digitlab {

// For a race of the same sources built in several ways: each way against the first. Or empty.
std::string RecipeText(const ProblemResults& problem);

}  // namespace digitlab
