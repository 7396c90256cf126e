// What a chart asks of an axis. gnuplot chooses its range and its tics.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace digitlab {

enum class Unit : std::uint8_t { kCount, kSeconds, kBytes, kRatio, kPercent };

struct Axis {
  std::string label;
  Unit unit = Unit::kCount;
  bool log = false;             // A linear axis starts at zero.
  std::optional<double> floor;  // The axis starts no lower than this.
  std::optional<double> high;   // Cuts off what lies beyond.
  std::vector<double> ticks;    // Empty for round numbers.
};

// An axis in gnuplot's words.
class AxisScript {
 public:
  // `name` is "x" or "y", and `values` are all that will be drawn along it.
  AxisScript(std::string name, Axis axis, std::vector<double> values);

  // A value as the script has it. Bytes, and times on a linear axis, keep to one unit, such as ms.
  double Plotted(double value) const { return value / unit_; }

  // Roughly what share of the axis lies between two values: whether things there would touch.
  double Share(double from, double to) const;

  std::string BeforePlot() const;
  // On a logarithmic axis gnuplot labels only the powers of ten. These lines add to them, by the
  // range that the plot turned out to have.
  std::string AfterPlot() const;

 private:
  std::string LogFormat() const;

  std::string name_;
  Axis axis_;
  double least_ = 1;
  double most_ = 1;
  double unit_ = 1;
  std::string exact_format_ = "%.8g";
};

}  // namespace digitlab
