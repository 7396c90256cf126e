#pragma once

#include <vector>

typedef unsigned int Number;
typedef std::vector<Number> Numbers;
