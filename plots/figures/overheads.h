// What start-up and reading take in a problem folder's race, drawn so as not to look like rivals.
#pragma once

#include <cstddef>

#include "common/model/results.h"
#include "plots/charts/line_chart.h"
#include "plots/charts/row_chart.h"

namespace digitlab {

// For each language, a level line for its start-up and a curve for its reading.
void AddOverheadCurves(const ProblemResults& problem, LineChart& chart);

// For each language, a grey row.
void AddOverheadRows(const ProblemResults& problem, std::size_t size, RowChart& chart);

}  // namespace digitlab
