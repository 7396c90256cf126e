#include "plots/growth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "absl/strings/str_replace.h"
#include "plots/analysis.h"

namespace digitlab {
namespace {

struct GrowthFit {
  double fixed = 0;
  double factor = 0;
  double error = std::numeric_limits<double>::infinity();
};

// Least squares on the relative errors, with neither part below zero.
GrowthFit FitGrowth(const std::vector<SizedAmount>& points, auto grows) {
  double uu = 0, uv = 0, vv = 0, u_sum = 0, v_sum = 0;
  for (const auto& [size, amount] : points) {
    const double u = 1 / amount;
    const double v = grows(size) / amount;
    uu += u * u;
    uv += u * v;
    vv += v * v;
    u_sum += u;
    v_sum += v;
  }
  const double determinant = uu * vv - uv * uv;
  GrowthFit fit{(u_sum * vv - v_sum * uv) / determinant, (v_sum * uu - u_sum * uv) / determinant};
  if (!(fit.fixed > 0) || points.size() < 3) fit = {0, v_sum / vv};
  if (fit.factor < 0) fit = {u_sum / uu, 0};
  fit.error = 0;
  for (const auto& [size, amount] : points)
    fit.error += std::pow((fit.fixed + fit.factor * grows(size)) / amount - 1, 2);
  return fit;
}

std::vector<SizedAmount> LastHundredfold(std::vector<SizedAmount> points) {
  while (points.size() > 3 && points.front().size * 100 < points.back().size)
    points.erase(points.begin());
  return points;
}

bool HidesGrowth(const GrowthFit& fit, const std::vector<SizedAmount>& points) {
  return fit.fixed > points.back().amount / 2;
}

struct GrowthLaw {
  const char* name;
  double (*grows)(double size);
};

constexpr std::array<GrowthLaw, 5> kGrowthLaws = {
    {{"#", [](double n) { return n; }},
     {"# log #", [](double n) { return n * std::log(n + 1); }},
     {"#√#", [](double n) { return n * std::sqrt(n); }},
     {"#²", [](double n) { return n * n; }},
     {"#³", [](double n) { return n * n * n; }}}};

// A folder's problem may be any at all. 2^n is offered only where a program could get that far,
// and √n only where there is not ever more to read.
std::vector<GrowthLaw> LawsFor(const ProblemResults& problem, double largest, bool input_grows) {
  std::vector<GrowthLaw> laws(kGrowthLaws.begin(), kGrowthLaws.end());
  if (!problem.folder) return laws;
  if (!input_grows) laws.push_back({"√#", [](double n) { return std::sqrt(n); }});
  if (largest <= 64)
    laws.push_back({"2^#", [](double n) { return std::exp2(std::min(n, 500.0)); }});
  if (problem.interactive) laws.push_back({"log #", [](double n) { return std::log(n + 1); }});
  return laws;
}

// The one that a cost starts with, or null.
const GrowthLaw* LeadingLaw(const std::string& cost, const std::string& size_name) {
  const GrowthLaw* leading = nullptr;
  for (const GrowthLaw& law : kGrowthLaws) {
    const std::string start = "O(" + absl::StrReplaceAll(law.name, {{"#", size_name}});
    for (const char* after : {")", " ", "·"}) {
      if (cost.starts_with(start + after)) leading = &law;
    }
  }
  return leading;
}

Forecast ForecastFrom(const ProblemResults& problem, std::string name,
                      std::vector<SizedAmount> measured) {
  const std::vector<SizedAmount> points = LastHundredfold(measured);
  const auto error = [&](const GrowthLaw& law) { return FitGrowth(points, law.grows).error; };
  const Measurement* idle = StartUpOf(problem, name);
  const double startup = idle != nullptr ? idle->timing.median : 0;
  const double largest = points.back().size;
  const Measurement* reading =
      idle != nullptr ? ReadingOf(problem, name, std::llround(largest)) : nullptr;
  const bool input_grows = reading != nullptr && reading->timing.median > 1.5 * startup;
  GrowthLaw law = std::ranges::min(LawsFor(problem, largest, input_grows), {}, error);
  const bool mostly_fixed =
      HidesGrowth(FitGrowth(points, law.grows), points) || points.back().amount < 2 * startup;
  if (mostly_fixed) law = kGrowthLaws.front();
  return {std::move(name),
          std::move(measured),
          absl::StrReplaceAll(law.name, {{"#", problem.size_name}}),
          law.grows,
          FitGrowth(points, law.grows).factor,
          mostly_fixed,
          startup};
}

std::vector<SizedAmount> AmountsOf(const ProblemResults& problem, const std::string& name) {
  std::vector<SizedAmount> points;
  if (problem.interactive) {
    for (const auto* row : GameSweep(problem, name)) {
      if (MeanQueries(*row) > 0)
        points.push_back({static_cast<double>(row->size), MeanQueries(*row)});
    }
    return points;
  }
  // Times of different scopes are never set against each other.
  const auto& rows = problem.batch->measurements;
  const Scope scope =
      rows.empty() ? Scope::kSolve : std::ranges::max(rows, {}, &Measurement::scope).scope;
  for (const auto* row : TimeSweep(problem, name, scope))
    points.push_back({static_cast<double>(row->size), row->timing.median});
  return points;
}

}  // namespace

std::optional<double> GrowthExponent(std::vector<SizedAmount> points) {
  points = LastHundredfold(std::move(points));
  if (points.size() < 2) return std::nullopt;
  GrowthFit best;
  double exponent = 0;
  for (int hundredths = 50; hundredths <= 400; ++hundredths) {
    const double power = hundredths / 100.0;
    const GrowthFit fit = FitGrowth(points, [power](double size) { return std::pow(size, power); });
    if (!(fit.error < best.error)) continue;
    best = fit;
    exponent = power;
  }
  // At either end of the search, nothing fitted.
  if (HidesGrowth(best, points) || exponent <= 0.5 || exponent >= 4) return std::nullopt;
  return exponent;
}

std::string RoughLaw(const std::vector<SizedAmount>& points, const std::string& size_name,
                     bool queries) {
  if (points.size() < 3) return "";
  ProblemResults any{.size_name = size_name, .folder = true};
  if (queries) any.interactive.emplace();
  const Forecast forecast = ForecastFrom(any, "", points);
  const bool near_linear =
      forecast.grows == kGrowthLaws[0].grows || forecast.grows == kGrowthLaws[1].grows;
  // Over three points, noise alone can make N look like N√N.
  if (forecast.mostly_fixed || (points.size() == 3 && forecast.grows == kGrowthLaws[2].grows))
    return "";
  if (!near_linear || (queries && points.size() > 4)) return forecast.law;
  return absl::StrReplaceAll("# or # log #", {{"#", size_name}});
}

std::string CostAgainstTimes(const std::string& cost, const std::string& size_name,
                             const std::vector<SizedAmount>& times) {
  constexpr double kOverflowsACache = 1e5;
  const GrowthLaw* law = LeadingLaw(cost, size_name);
  if (law == nullptr || times.size() < 2) return cost;
  const SizedAmount last = times.back();
  const auto has_half_the_slope_from = [&](const SizedAmount& first) {
    return last.amount / first.amount < std::sqrt(law->grows(last.size) / law->grows(first.size));
  };
  const std::vector<SizedAmount> late = LastHundredfold(times);
  if (has_half_the_slope_from(times.front()) || has_half_the_slope_from(late.front()))
    return cost + ", mostly a fixed cost";
  const auto per_step = [law](const SizedAmount& at) { return at.amount / law->grows(at.size); };
  if (last.size >= kOverflowsACache &&
      per_step(last) > 2 * per_step(std::ranges::min(late, {}, per_step)))
    return cost + ", steeper past the cache";
  return law == &kGrowthLaws[1] ? cost + ", log barely shows" : cost;
}

double Forecast::At(double size) const {
  const auto above =
      std::ranges::lower_bound(measured.begin() + 1, measured.end(), size, {}, &SizedAmount::size);
  const SizedAmount& below = *(above - 1);
  if (above == measured.end()) return below.amount + factor * (grows(size) - grows(below.size));
  const double share = std::log(size / below.size) / std::log(above->size / below.size);
  return below.amount * std::pow(above->amount / below.amount, share);
}

std::vector<Forecast> Forecasts(const ProblemResults& problem) {
  std::vector<Forecast> forecasts;
  for (const ListedApproach& listed : problem.ladder) {
    std::vector<SizedAmount> points = AmountsOf(problem, listed.name);
    if (points.size() >= 3)
      forecasts.push_back(ForecastFrom(problem, listed.name, std::move(points)));
  }
  return forecasts;
}

std::vector<Overtaking> Overtakings(const std::vector<Forecast>& forecasts, double last) {
  constexpr double kClearLead = 1.25;  // Two that tie cross by chance.
  std::vector<Overtaking> found;
  for (const Forecast& one : forecasts) {
    for (const Forecast& rival : forecasts) {
      const double first = std::max(one.measured.front().size, rival.measured.front().size);
      const double known = std::min(one.measured.back().size, rival.measured.back().size);
      double size = std::max(last, known);
      if (one.At(size) * kClearLead > rival.At(size)) continue;
      while (size >= first && one.At(size) < rival.At(size)) size /= 1.01;
      // Amid start-up, the order is chance.
      if (size >= first && one.At(size) > 2 * std::min(one.startup, rival.startup))
        found.push_back({one.name, rival.name, size, size > known});
    }
  }
  std::ranges::stable_sort(found, {}, &Overtaking::size);
  return found;
}

}  // namespace digitlab
