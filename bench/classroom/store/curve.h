// How a program's time, or its number of queries, grows with the size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/classroom/json.h"
#include "common/model/results.h"

namespace digitlab::classroom {

// What was measured. Curves of different scopes are never ranked against each other.
enum class CurveScope : std::uint8_t { kProcess, kQueries, kSolve };
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
NLOHMANN_JSON_SERIALIZE_ENUM(CurveScope, {{CurveScope::kProcess, "process"},
                                          {CurveScope::kQueries, "queries"},
                                          {CurveScope::kSolve, "solve"}})

struct CurvePoint {
  std::size_t size = 0;
  double value = 0;
  double low = 0;
  double high = 0;
  // Of a time, once Valgrind has been asked. With no instructions, it could not count.
  std::optional<Counts> counts;

  Timing AsTiming() const { return {value, low, high}; }
  bool Counted() const { return counts && counts->instructions > 0; }
};

void to_json(Json& json, const CurvePoint& point);
void from_json(const Json& json, CurvePoint& point);

// Ascending by size.
using Curve = std::vector<CurvePoint>;
using Curves = std::map<std::string, Curve>;  // By name.

struct AttemptTiming {
  CurveScope scope = CurveScope::kProcess;
  std::string run;  // The same for those that were timed in turns. Empty until it is measured.
  Curve curve;
  std::string reason;  // Why it has no curve, once it is measured.
};

// The store and the routes both leave out what is empty.
void to_json(Json& json, const AttemptTiming& timing);
void from_json(const Json& json, AttemptTiming& timing);

// Between two points, on the straight line that a plot draws; beyond the ends, at the nearer one.
double ValueAt(const Curve& curve, std::size_t size);

// Null if it has none.
const CurvePoint* PointAt(const Curve& curve, std::size_t size);

}  // namespace digitlab::classroom
