// How a time, or a count of queries, grows with the size: fitted, and carried on beyond the data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

struct SizedAmount {
  double size = 0;
  double amount = 0;
};

// The p for which "a fixed cost + b · size^p" fits the last hundredfold of sizes best. Nothing
// while the fixed cost hides the growth. `points` ascend by size.
std::optional<double> GrowthExponent(std::vector<SizedAmount> points);

// Such as "N²", of a few points. Only a longer run of queries can tell N from N log N, so any
// other is given both. Empty while a fixed cost, or noise, hides the growth.
std::string RoughLaw(const std::vector<SizedAmount>& points, const std::string& size_name,
                     bool queries);

// A cost such as "O(N + V)", and then why these times grow otherwise, if they do.
std::string CostAgainstTimes(const std::string& cost, const std::string& size_name,
                             const std::vector<SizedAmount>& times);

// In seconds, or in queries. Only 2^n gets this far.
inline constexpr double kBeyondAnyWait = 1e18;

struct Forecast {
  std::string name;
  std::vector<SizedAmount> measured;  // At least three, ascending.
  std::string law;                    // Such as "N log N": the one that fits best.
  double (*grows)(double size) = nullptr;
  double factor = 0;
  bool mostly_fixed = false;  // Even at the largest size, so the law is a guess.
  double startup = 0;         // For a whole program, if it was measured.

  // Between the measured sizes, on the line that joins them; beyond, by the law.
  double At(double size) const;
};

// For each approach that was right at three sizes or more. Seconds, or else mean queries.
std::vector<Forecast> Forecasts(const ProblemResults& problem);

struct Overtaking {
  std::string name, rival;
  double size = 0;
  bool predicted = false;  // It lies beyond the measured sizes of one of the two.
};

// Where one comes to lead another, up to `last`, and stays clearly ahead. Ascending.
std::vector<Overtaking> Overtakings(const std::vector<Forecast>& forecasts, double last);

}  // namespace digitlab
