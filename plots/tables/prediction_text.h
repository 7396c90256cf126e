// What `compare --predict` adds.
#pragma once

#include <string>

#include "plots/growth.h"

namespace digitlab {

// Such as "overtakes pairs at about N = 300".
std::string OvertakingPhrase(const ProblemResults& problem, const Overtaking& overtaking);

std::string PredictionText(const ProblemResults& problem, std::size_t size);

}  // namespace digitlab
