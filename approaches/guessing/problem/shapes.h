// The named kinds of secret.
#pragma once

#include <vector>

#include "common/problem.h"

namespace digitlab::guessing {

// The first is uniformly random.
std::vector<Shape> SecretShapes();

}  // namespace digitlab::guessing
