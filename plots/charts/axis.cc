#include "plots/charts/axis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "plots/charts/text.h"

namespace digitlab {

AxisScript::AxisScript(std::string name, Axis axis, std::vector<double> values)
    : name_(std::move(name)), axis_(std::move(axis)) {
  std::erase_if(values, [](double value) { return value <= 0 || !std::isfinite(value); });
  if (values.empty()) values = {1};
  least_ = std::ranges::min(values);
  most_ = axis_.high.value_or(std::ranges::max(values));
  const auto keep_to_one_unit = [this](double base, int smallest,
                                       std::vector<std::string> symbols) {
    const int power = std::clamp(static_cast<int>(std::floor(std::log(most_) / std::log(base))),
                                 smallest, smallest + static_cast<int>(symbols.size()) - 1);
    unit_ = std::pow(base, power);
    exact_format_ += " " + symbols.at(power - smallest);
  };
  if (axis_.unit == Unit::kBytes) keep_to_one_unit(1024, 0, {"B", "kB", "MB"});
  if (axis_.unit == Unit::kSeconds && !axis_.log)
    keep_to_one_unit(1000, -3, {"ns", "µs", "ms", "s"});
  if (axis_.unit == Unit::kSeconds && axis_.log) exact_format_ += " s";
  if (axis_.unit == Unit::kRatio) exact_format_ += "×";
  if (axis_.unit == Unit::kPercent) exact_format_ += "%%";
}

double AxisScript::Share(double from, double to) const {
  return std::abs(axis_.log ? std::log(to / from) / std::log(1.1 * most_ / least_)
                            : (to - from) / most_);
}

std::string AxisScript::LogFormat() const {
  if (!axis_.ticks.empty()) return exact_format_;
  // In gnuplot, %s is a number from 1 to 999 and %c its prefix, such as µ or k.
  if (axis_.unit == Unit::kSeconds) return "%.0s %cs";
  return axis_.unit == Unit::kCount ? "%.0s%c" : exact_format_;
}

std::string AxisScript::BeforePlot() const {
  std::string low = axis_.log ? "*" : "0";
  std::string high = axis_.high ? absl::StrCat(Plotted(most_)) : "*";
  if (axis_.log && least_ >= most_) {  // gnuplot cannot scale to one value.
    low = absl::StrCat(Plotted(most_ / 2));
    if (!axis_.high) high = absl::StrCat(Plotted(most_ * 2));
  }
  if (axis_.floor && *axis_.floor < most_ && (!axis_.log || *axis_.floor > least_)) {
    low = absl::StrCat(Plotted(*axis_.floor));
  }
  std::string text = absl::StrFormat(
      "set %1$srange [%2$s:%3$s] noextend\n"
      "set %1$slabel %4$s noenhanced %5$s\n"
      "set format %1$s '%6$s'\n",
      name_, low, high, Quoted(axis_.label), FontWords(kSubtitleFont), exact_format_);
  if (axis_.log) {
    // On one line, since that format would round the tics of a linear axis.
    absl::StrAppendFormat(
        &text,
        "set logscale %1$s; set format %1$s '%2$s'; %1$s_is_log = 1  # Delete for a linear axis.\n",
        name_, LogFormat());
  }
  if (axis_.ticks.empty()) return text;
  const auto append = [this](std::string* list, double tick) {
    absl::StrAppend(list, Plotted(tick));
  };
  return text + "set " + name_ + "tics (" + absl::StrJoin(axis_.ticks, ", ", append) + ")\n";
}

std::string AxisScript::AfterPlot() const {
  if (!axis_.log || !axis_.ticks.empty()) return "";
  // Only an exact format can say 1.5, and times read better with their prefixes.
  const std::string halves =
      axis_.unit == Unit::kSeconds
          ? ""
          : absl::StrFormat("  if (span < 20) { steps = '1.5 '.steps; set format %s '%s' }\n",
                            name_, exact_format_);
  return absl::StrFormat(R"(
# A short %1$s range needs more tics than the powers of ten.
low = GPVAL_%2$s_MIN; high = GPVAL_%2$s_MAX
span = exists('%1$s_is_log') ? high/low : 1e9
if (span < 3) {
  gap = abs(high - low); unit = 10.**floor(log10(gap/4))
  set %1$stics nologscale unit*(gap < 8*unit ? 1 : gap < 16*unit ? 2 : 5) format '%3$s'
} else { if (span < 400) {
  steps = span < 6 ? '2 3 4 5 6 8' : span < 20 ? '2 3 5 7' : '2 5'
%4$s  set for [p=-12:12] for [m in steps] %1$stics add (m * 10.**p)
} }
)",
                         name_, absl::AsciiStrToUpper(name_), exact_format_, halves);
}

}  // namespace digitlab
