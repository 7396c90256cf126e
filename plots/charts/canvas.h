// Writing gnuplot commands: the frame, the axes and the text that all charts share.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "plots/charts/figure.h"
#include "plots/charts/layout.h"
#include "plots/charts/palette.h"
#include "plots/charts/scale.h"

namespace digitlab {

// In pixels, from the top left corner.
struct Pixel {
  double x = 0;
  double y = 0;
};

struct Area {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  double Width() const { return right - left; }
  double Height() const { return bottom - top; }
};

inline constexpr double kPageMargin = 28;
inline constexpr double kBelowHeading = 100;
inline constexpr double kGuideLabelHeight = 28;
inline constexpr double kBelowPlot = 104;  // The ticks, the axis label and the footer.

enum class Anchor : std::uint8_t { kLeft, kCentre, kRight };

// A gnuplot string in which nothing is special: no command runs, and no markup is read.
std::string Quoted(const std::string& text);

class Canvas {
 public:
  Canvas(const Heading& heading, double height, const Area& plot);

  void SetX(const Scale& scale, const std::string& label, const std::vector<Guide>& guides);
  void SetY(const Scale& scale, const std::string& label);
  // In place of SetY: row 0 is the top one.
  void SetRows(std::size_t rows);

  void Text(Pixel at, const std::string& text, const Font& font, Anchor anchor = Anchor::kLeft);
  void Marker(Pixel at, const Style& style);
  void Line(Pixel from, Pixel to, const std::string& line_style);
  void Box(const Area& area, const std::string& colour);

  // Adds a block to the data file, and returns how a plot clause refers to it.
  std::string Data(const std::string& what, const std::string& columns,
                   const std::vector<std::vector<double>>& rows);
  // Later clauses are drawn over earlier ones.
  void Plot(const std::string& clause) { clauses_.push_back(clause); }

  Figure Finish();

 private:
  std::string Position(Pixel at) const;
  void SetAxis(char name, const Scale& scale);
  void Add(const std::string& command) { figure_.commands += command + "\n"; }

  Figure figure_;
  Area plot_;
  int blocks_ = 0;
  std::vector<std::string> clauses_;
};

// The gnuplot words that give a plot clause this colour and marker.
std::string PointStyle(const Style& style, double size = 1.7);

}  // namespace digitlab
