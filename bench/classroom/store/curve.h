// How a program's time, or its number of queries, grows with the size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/classroom/json.h"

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
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, size, value, low, high)

using Curve = std::vector<CurvePoint>;
using Curves = std::map<std::string, Curve>;  // By name.

struct AttemptTiming {
  CurveScope scope = CurveScope::kProcess;
  std::string run;  // The same for those that were timed in turns. Empty until it is measured.
  Curve curve;
  std::string reason;  // Why it has no curve, once it is measured.
};

// The store and the routes both leave out what is empty.
inline void to_json(Json& json, const AttemptTiming& timing) {
  json = {{"scope", timing.scope}};
  if (!timing.run.empty()) json["run"] = timing.run;
  if (!timing.curve.empty()) json["curve"] = timing.curve;
  if (!timing.reason.empty()) json["reason"] = timing.reason;
}

inline void from_json(const Json& json, AttemptTiming& timing) {
  timing = {json.at("scope").get<CurveScope>(), json.value("run", ""), json.value("curve", Curve()),
            json.value("reason", "")};
}

}  // namespace digitlab::classroom
