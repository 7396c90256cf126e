// The figures of an interactive problem. Each draws whichever strategies `problem` has measured;
// the caller's heading gives its name and its footer.
#pragma once

#include <cstddef>

#include "common/model/results.h"
#include "plots/charts/row_chart.h"

namespace digitlab {

RowChart GameRankingChart(const ProblemResults& problem, std::size_t size, Heading heading);
Figure GameRankingFigure(const ProblemResults& problem, std::size_t size, Heading heading);
Figure MeanQueriesFigure(const ProblemResults& problem, Heading heading);
Figure WorstQueriesFigure(const ProblemResults& problem, Heading heading);
Figure SmallGamesFigure(const ProblemResults& problem, Heading heading);
Figure DistributionFigure(const ProblemResults& problem, std::size_t size, Heading heading);
Figure BitsLeftFigure(const ProblemResults& problem, std::size_t size, Heading heading);

}  // namespace digitlab
