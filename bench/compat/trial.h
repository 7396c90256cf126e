#pragma once

#include "bench/judge/grading/trial.h"

namespace digitlab {

using Contestant = BuiltSubmission;

}  // namespace digitlab
