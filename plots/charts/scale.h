// An axis: what a chart asks for, and the range and ticks that fit its data.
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

struct Tick {
  double value = 0;
  std::string text;
};

class Scale {
 public:
  // Covers `values` in `pixels`, with as many ticks as their labels have room for.
  Scale(const Axis& axis, std::vector<double> values, double pixels, bool horizontal);

  // 0 at the low end and 1 at the high end; never outside them.
  double Fraction(double value) const;

  bool Log() const { return log_; }
  double Low() const { return low_; }
  double High() const { return high_; }
  const std::vector<Tick>& Ticks() const { return ticks_; }

 private:
  bool log_;
  double low_ = 0;
  double high_ = 1;
  std::vector<Tick> ticks_;
};

}  // namespace digitlab
