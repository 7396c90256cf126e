// The part of a gnuplot script that every chart has: its heading, its data and its plot command.
#pragma once

#include <string>
#include <vector>

#include "plots/charts/axis.h"
#include "plots/charts/figure.h"
#include "plots/charts/palette.h"

namespace digitlab {

// In pixels: what the heading, the x axis and the footer take of a figure's height.
inline constexpr double kChartFrameHeight = 230;

// The gnuplot words that give a plot clause this colour and marker.
std::string MarkerWords(const Style& style, double size);

class Script {
 public:
  Script(const Heading& heading, double height, bool markup, int width = kFigureWidth);

  void Add(const std::string& lines) { figure_.commands += lines; }

  // A height in gnuplot's screen coordinates, as if the heading had only two lines.
  double FromTop(double pixels) const { return 1 - (pixels + more_heading_) / figure_.height; }

  // Adds a block to the data file, and returns how a plot clause refers to it.
  std::string Data(DataBlock block);

  // Later clauses are drawn over earlier ones.
  void Plot(const std::string& clause) { clauses_.push_back(clause); }
  // Gives gnuplot a range for a chart without data.
  void PlotNothing();
  void PlotGuides(const std::vector<Guide>& guides, const AxisScript& x);

  Figure Finish(const std::string& after_plot);

 private:
  double more_heading_ = 0;
  Figure figure_;
  std::vector<std::string> clauses_;
};

}  // namespace digitlab
