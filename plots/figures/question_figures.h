// The figures of `compare --why` and `compare --predict`.
#pragma once

#include "common/model/results.h"
#include "plots/charts/figure.h"

namespace digitlab {

Figure CountsFigure(const ProblemResults& problem, std::size_t size, Heading heading);
Figure PredictionFigure(const ProblemResults& problem, std::size_t size, Heading heading);

// Each source's later builds against its first. None, if no source was built twice.
std::optional<Figure> BuildsFigure(const ProblemResults& problem, Heading heading);

}  // namespace digitlab
