// The figures of `compare --why` and `compare --predict`.
#pragma once

#include "common/model/results.h"
#include "plots/charts/figure.h"

namespace digitlab {

Figure CountsFigure(const ProblemResults& problem, std::size_t size, Heading heading);
Figure PredictionFigure(const ProblemResults& problem, std::size_t size, Heading heading);

}  // namespace digitlab
