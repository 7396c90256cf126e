#include "bench/classroom/store/attempt.h"

namespace digitlab::classroom {

Json QueriesJson(const std::optional<QueryCounts>& queries) {
  if (!queries) return nullptr;
  return {{"mean", queries->mean},
          {"worst", queries->worst},
          {"adversary", queries->adversary ? Json(*queries->adversary) : Json()}};
}

}  // namespace digitlab::classroom
