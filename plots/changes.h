// What changed from one run to another, and whether by more than the noise.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "plots/analysis.h"

namespace digitlab {

// Seconds, or mean queries, with the range that chance allows within one run.
struct Amount {
  double middle = 0;
  double low = 0;
  double high = 0;
};

// Of after over before.
struct RatioRange {
  double least = 1;
  double most = 1;
};

struct Change {
  std::string name;
  std::size_t size = 0;
  Amount before;
  Amount after;
  RatioRange noise;  // What the same code could show, from one run to the next.
  bool differs = false;

  double Ratio() const { return after.middle / before.middle; }
};

struct Changes {
  ProblemResults problem;  // The later run's.
  Scope scope = Scope::kSolve;
  std::string before;  // Each run's name, with whatever sets it apart from the other.
  std::string after;
  std::string both;          // What they have in common.
  std::vector<Change> rows;  // In the ladder's order, and by size.
  std::vector<std::string> notes;
};

// For each problem that both runs hold.
std::vector<Changes> ChangesBetween(const NamedRun& before, const NamedRun& after);

// At each size. An approach with threads has more.
std::map<std::size_t, RatioRange> NarrowestNoise(const Changes& changes);

// Each approach's rows.
std::vector<std::vector<Change>> ByApproach(const Changes& changes);

}  // namespace digitlab
