// The released plots/scale.h: a range and ticks worked out without gnuplot.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"
#include "plots/charts/axis.h"
#include "plots/charts/text.h"

namespace digitlab {

struct Tick {
  double value = 0;
  std::string text;
};

class Scale {
 public:
  Scale(const Axis& axis, std::vector<double> values, double pixels, bool horizontal)
      : log_(axis.log) {
    std::erase_if(values, [](double value) { return value <= 0 || !std::isfinite(value); });
    if (values.empty()) values = {1};
    const auto [least, most] = std::ranges::minmax(values);
    // A margin keeps the outermost markers off the frame.
    constexpr double kMargin = 0.03;
    if (log_) {
      const double margin = std::max(std::pow(most / least, kMargin), most == least ? 2 : 1.05);
      low_ = least / margin;
      high_ = most * margin;
    } else {
      high_ = most * (1 + kMargin);
    }
    high_ = axis.high.value_or(high_);
    if (axis.floor && *axis.floor < high_) low_ = std::max(low_, *axis.floor);

    std::vector<double> wanted = axis.ticks;
    if (wanted.empty()) wanted = log_ ? LogTicks(low_, high_) : LinearTicks(high_);
    double taken_to = -pixels;
    for (const double value : wanted) {
      if (value < low_ || value > high_) continue;
      std::string text = TickText(value, axis.unit);
      const double half = (horizontal ? TextWidth(text, kTickFont) : kTickFont.size) / 2 + 5;
      if (Fraction(value) * pixels - half < taken_to) continue;
      taken_to = Fraction(value) * pixels + half;
      ticks_.push_back({value, std::move(text)});
    }
  }

  double Fraction(double value) const {
    value = std::clamp(value, low_, high_);
    return log_ ? std::log(value / low_) / std::log(high_ / low_) : (value - low_) / (high_ - low_);
  }

  bool Log() const { return log_; }
  double Low() const { return low_; }
  double High() const { return high_; }
  const std::vector<Tick>& Ticks() const { return ticks_; }

 private:
  // "1.50 µs" becomes "1.5 µs", and "1.0×" becomes "1×".
  static std::string WithoutTrailingZeros(std::string text) {
    const std::size_t point = text.find('.');
    if (point == std::string::npos) return text;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
    const std::size_t last = text.find_last_not_of('0', end - 1);
    const std::size_t from = last == point ? point : last + 1;
    return text.erase(from, end - from);
  }

  static std::string TickText(double value, Unit unit) {
    if (value == 0) return "0";
    switch (unit) {
      case Unit::kSeconds:
        return WithoutTrailingZeros(FormatSeconds(value));
      case Unit::kBytes:
        return WithoutTrailingZeros(FormatBytes(value));
      case Unit::kRatio:
        return WithoutTrailingZeros(FormatRatio(value));
      case Unit::kPercent:
        return absl::StrFormat("%g%%", value);
      case Unit::kCount:
        break;
    }
    return value >= 1000 ? WithCommas(std::llround(value)) : absl::StrFormat("%g", value);
  }

  static std::vector<double> LogTicks(double low, double high) {
    const double decades = std::log10(high / low);
    std::vector<double> steps = {1};
    if (decades < 2.6) steps = {1, 2, 5};
    if (decades < 1.2) steps = {1, 1.5, 2, 3, 5, 7};
    std::vector<double> ticks;
    for (int power = static_cast<int>(std::floor(std::log10(low))); power <= std::log10(high);
         ++power) {
      for (const double step : steps) ticks.push_back(step * std::pow(10.0, power));
    }
    return ticks;
  }

  static std::vector<double> LinearTicks(double high) {
    constexpr int kMostTicks = 7;
    const double power = std::pow(10.0, std::floor(std::log10(high / kMostTicks)));
    double step = 10 * power;
    for (const double smaller : {5 * power, 2 * power}) {
      if (high / smaller <= kMostTicks) step = smaller;
    }
    std::vector<double> ticks;
    for (int count = 0; count <= kMostTicks; ++count) ticks.push_back(count * step);
    return ticks;
  }

  bool log_;
  double low_ = 0;
  double high_ = 1;
  std::vector<Tick> ticks_;
};

}  // namespace digitlab
