// What a batch approach takes and gives back.
#pragma once

#include <cstdint>
#include <vector>

using Number = std::uint32_t;
using Numbers = std::vector<Number>;
