// One named row for each thing compared, along one axis: bars, dots and histograms.
#pragma once

#include <string>
#include <vector>

#include "plots/charts/axis.h"
#include "plots/charts/figure.h"
#include "plots/charts/palette.h"

namespace digitlab {

struct Bar {
  double from = 0;
  double to = 0;
  std::string colour;
  double height = 0;  // For a histogram, up to 1, from the row's floor. Zero for a plain bar.
  std::string text;   // In white on the bar, where it fits.
};

struct Dot {
  double value = 0;
  Style style;     // With the marker kNoMarker, only the spread is drawn.
  double low = 0;  // The spread. Both are zero if there is none.
  double high = 0;
  double shift = 0;  // Down from the row's middle, as a share of its height.
};

inline constexpr int kNoMarker = -1;

struct ChartRow {
  std::string label;
  std::string sublabel;
  std::string value;  // To the right of the row.
  std::string note;   // In smaller type, below the value.
  std::vector<Bar> bars;
  std::vector<Dot> dots;
};

// With the marker kNoMarker, a patch of colour.
struct KeyEntry {
  std::string label;
  Style style;
};

// A shaded stretch of the axis, such as the noise.
struct Band {
  double from = 0;
  double to = 0;
};

struct RowChart {
  Heading heading;
  Axis axis;
  std::vector<ChartRow> rows;  // From the top down.
  std::vector<KeyEntry> key;
  std::vector<Guide> guides;
  bool stagger = false;  // Shifts dots that would hide each other.
  std::optional<Band> band;
};

Figure MakeFigure(RowChart chart);

}  // namespace digitlab
