// The figures of a batch problem. Each draws whichever approaches `problem` has measured; the
// caller's heading gives its name and its footer.
#pragma once

#include <cstddef>

#include "common/model/results.h"
#include "plots/charts/row_chart.h"

namespace digitlab {

std::string TimeAxisLabel(const ProblemResults& problem);

RowChart TimeRankingChart(const ProblemResults& problem, std::size_t size, Scope scope,
                          Heading heading);
Figure TimeRankingFigure(const ProblemResults& problem, std::size_t size, Scope scope,
                         Heading heading);
Figure TimeBySizeFigure(const ProblemResults& problem, Scope scope, Heading heading);
// The same for the core approaches, without the names that would give their methods away.
Figure CostsFigure(const ProblemResults& problem, Heading heading);
Figure SpeedUpFigure(const ProblemResults& problem, Heading heading);
Figure TimePerNumberFigure(const ProblemResults& problem, Heading heading);
Figure ThreadsFigure(const ProblemResults& problem, Heading heading);  // Needs `scaling`.
Figure ShapesFigure(const ProblemResults& problem, Heading heading);
Figure MemoryFigure(const ProblemResults& problem, Heading heading);
Figure IoSharesFigure(const ProblemResults& problem, Heading heading);

}  // namespace digitlab
