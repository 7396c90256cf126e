#pragma once

#include <vector>

// NOLINTBEGIN(modernize-use-using)
typedef unsigned int Number;
typedef std::vector<Number> Numbers;
// NOLINTEND(modernize-use-using)
