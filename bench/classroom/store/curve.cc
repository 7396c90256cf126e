#include "bench/classroom/store/curve.h"

#include <algorithm>
#include <cmath>

#include "plots/tables/why_text.h"

namespace digitlab::classroom {

void to_json(Json& json, const CurvePoint& point) {
  json = {{"size", point.size}, {"value", point.value}, {"low", point.low}, {"high", point.high}};
  if (!point.counts) return;
  for (const CountKind& kind : kCountKinds) json["counts"][kind.key] = (*point.counts).*kind.count;
}

void from_json(const Json& json, CurvePoint& point) {
  point = {json.at("size"), json.at("value"), json.at("low"), json.at("high")};
  if (!json.contains("counts")) return;
  Counts& counts = point.counts.emplace();
  for (const CountKind& kind : kCountKinds) counts.*kind.count = json["counts"].at(kind.key);
}

void to_json(Json& json, const AttemptTiming& timing) {
  json = {{"scope", timing.scope}};
  if (!timing.run.empty()) json["run"] = timing.run;
  if (!timing.curve.empty()) json["curve"] = timing.curve;
  if (!timing.reason.empty()) json["reason"] = timing.reason;
}

void from_json(const Json& json, AttemptTiming& timing) {
  timing = {json.at("scope").get<CurveScope>(), json.value("run", ""), json.value("curve", Curve()),
            json.value("reason", "")};
}

double ValueAt(const Curve& curve, std::size_t size) {
  const auto above = std::ranges::lower_bound(curve, size, {}, &CurvePoint::size);
  if (above == curve.end()) return curve.back().value;
  if (above == curve.begin() || above->size == size) return above->value;
  const CurvePoint& below = *(above - 1);
  const auto rise = [&](std::size_t to) {
    return std::log(static_cast<double>(to) / static_cast<double>(below.size));
  };
  return below.value * std::pow(above->value / below.value, rise(size) / rise(above->size));
}

const CurvePoint* PointAt(const Curve& curve, std::size_t size) {
  const auto found = std::ranges::find(curve, size, &CurvePoint::size);
  return found == curve.end() ? nullptr : &*found;
}

}  // namespace digitlab::classroom
