#include "plots/charts/axis.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "plots/charts/text.h"

namespace digitlab {
namespace {

struct TicFormat {
  const char* symbol;
  const char* round;  // For 1, 2, 5, 10 and the like. In gnuplot, %s is 1 to 999 and %c its prefix.
};

TicFormat TicFormatOf(Unit unit) {
  constexpr std::array<TicFormat, 5> kFormats = {
      {{"", "%.0s%c"}, {"s", "%.0s %cs"}, {"B", "%.0s %cB"}, {"×", "%.8g×"}, {"%%", "%.8g%%"}}};
  return kFormats.at(static_cast<std::size_t>(unit));
}

bool TakesPrefix(Unit unit) { return unit == Unit::kSeconds || unit == Unit::kBytes; }

}  // namespace

AxisScript::AxisScript(std::string name, Axis axis, std::vector<double> values)
    : name_(std::move(name)), axis_(std::move(axis)) {
  std::erase_if(values, [](double value) { return value <= 0 || !std::isfinite(value); });
  if (values.empty()) values = {1};
  least_ = std::ranges::min(values);
  most_ = axis_.high.value_or(std::ranges::max(values));
  if (axis_.log || !TakesPrefix(axis_.unit)) return;
  constexpr std::array kPrefixes = {"n", "µ", "m", "", "k", "M", "G"};
  const double thousands =
      std::clamp(std::floor(std::log10(most_) / 3), -3.0, axis_.unit == Unit::kSeconds ? 0.0 : 3.0);
  unit_ = std::pow(1000, thousands);
  prefix_ = kPrefixes.at(static_cast<std::size_t>(thousands + 3));
}

double AxisScript::Share(double from, double to) const {
  return std::abs(axis_.log ? std::log(to / from) / std::log(1.1 * most_ / least_)
                            : (to - from) / most_);
}

std::string AxisScript::ExactFormat() const {
  return absl::StrCat("%.8g", TakesPrefix(axis_.unit) ? " " : "", prefix_,
                      TicFormatOf(axis_.unit).symbol);
}

std::string AxisScript::BeforePlot() const {
  std::string low = axis_.log ? "*" : "0";
  std::string high = axis_.high ? absl::StrCat(Plotted(most_)) : "*";
  if (axis_.log && least_ >= most_) {  // gnuplot cannot scale to one value.
    low = absl::StrCat(most_ / 2);
    if (!axis_.high) high = absl::StrCat(most_ * 2);
  }
  if (axis_.floor && *axis_.floor < most_ && (!axis_.log || *axis_.floor > least_)) {
    low = absl::StrCat(Plotted(*axis_.floor));
  }
  const bool round = axis_.log && axis_.ticks.empty();
  std::string text = absl::StrFormat(
      "set %1$srange [%2$s:%3$s] noextend\n"
      "set %1$slabel %4$s noenhanced %5$s\n"
      "set format %1$s '%6$s'\n",
      name_, low, high, Quoted(axis_.label), FontWords(kSubtitleFont),
      round ? TicFormatOf(axis_.unit).round : ExactFormat());
  if (axis_.log) text += "set logscale " + name_ + "\n";
  if (axis_.ticks.empty()) return text;
  const auto append = [this](std::string* list, double tick) {
    absl::StrAppend(list, Plotted(tick));
  };
  return text + "set " + name_ + "tics (" + absl::StrJoin(axis_.ticks, ", ", append) + ")\n";
}

std::string AxisScript::AfterPlot() const {
  if (!axis_.log || !axis_.ticks.empty()) return "";
  return absl::StrFormat(R"(
# A short %1$s range needs more tics than the powers of ten.
low = GPVAL_%2$s_MIN; high = GPVAL_%2$s_MAX
if (GPVAL_%2$s_LOG == 0 || high/low < 3) {
  set %1$stics nologscale real(sprintf('%%#.0e', abs(high - low)/5)) format '%3$s'
} else { if (high/low < 400) {
  steps = high/low < 6 ? '2 3 4 5 6 8' : high/low < 20 ? '2 3 5 7' : '2 5'
  set for [p=-12:12] for [m in steps] %1$stics add (m * 10.**p)
} }
)",
                         name_, absl::AsciiStrToUpper(name_), ExactFormat());
}

}  // namespace digitlab
