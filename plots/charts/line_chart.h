// Curves or points on two axes. The key names them in the order in which they end, from the top.
#pragma once

#include <string>
#include <vector>

#include "plots/charts/axis.h"
#include "plots/charts/figure.h"
#include "plots/charts/palette.h"

namespace digitlab {

struct Reading {
  double x = 0;
  double y = 0;
  double low = 0;  // The spread of y, drawn as a band. Both are zero if there is none.
  double high = 0;
};

struct Series {
  std::string label;  // Empty to leave it unnamed.
  std::string note;   // In smaller type, below the label.
  Style style;
  std::vector<Reading> readings;  // From left to right.
  bool line = true;
  bool markers = true;
  bool reference = false;  // A limit or a bound: dashed, and with no marker.
};

struct LineChart {
  Heading heading;
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::vector<Guide> guides;
  bool plain_legend = false;  // Keeps the key in the order given, for curves that all end alike.
};

// A level line from `from` to `to`, such as a limit.
Series LevelLine(const std::string& label, double y, double from, double to);

Figure MakeFigure(LineChart chart);

}  // namespace digitlab
