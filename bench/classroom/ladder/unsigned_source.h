// Students sign their programs, and the projector must not show that.
#pragma once

#include <string>

#include "bench/run/source/sources.h"

namespace digitlab::classroom {

// The main file, without the words of `name`. One that the code itself uses, such as max, stays.
std::string WithoutSignature(const Sources& sources, const std::string& name);

}  // namespace digitlab::classroom
