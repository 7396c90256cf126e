#pragma once

#include "common/model/results.h"

namespace digitlab {

using Contender = ListedApproach;

}  // namespace digitlab
