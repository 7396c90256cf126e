// Two attempts for the projector, with nothing that tells whose they are.
#include <utility>

#include "absl/strings/numbers.h"
#include "bench/classroom/ladder/coach.h"
#include "bench/classroom/ladder/unsigned_source.h"
#include "bench/classroom/routes/routes.h"

namespace digitlab::classroom {
namespace {

absl::StatusOr<WholeAttempt> SideNamed(const Call& call, const std::string& side) {
  Id id = 0;
  if (!absl::SimpleAtoi(call.Parameter(side), &id))
    return BadInput("give " + side + " as a submission's id");
  ASSIGN_OR_RETURN(WholeAttempt attempt, call.room.store.AttemptWith(id));
  if (!attempt.mark || !attempt.HasCurve()) return BadInput("that submission has no curve now");
  return attempt;
}

absl::StatusOr<Json> SideJson(const WholeAttempt& attempt) {
  ASSIGN_OR_RETURN(const Sources sources, SourcesOf(attempt));
  return Json{{"id", attempt.id},
              {"alias", attempt.student.alias},
              {"language", attempt.language},
              {"source", WithoutSignature(sources, attempt.student.name)},
              {"scope", attempt.timing->scope},
              {"curve", attempt.timing->curve}};
}

}  // namespace

absl::StatusOr<Reply> GetSideBySide(const Call& call) {
  ASSIGN_OR_RETURN(WholeAttempt slower, SideNamed(call, "one"));
  ASSIGN_OR_RETURN(WholeAttempt faster, SideNamed(call, "other"));
  if (slower.problem != faster.problem) return BadInput("those are for different problems");
  const CurvePoint one = slower.timing->curve.back();
  const CurvePoint other = faster.timing->curve.back();
  if (std::pair(one.size, -one.value) > std::pair(other.size, -other.value))
    std::swap(slower, faster);
  const CurveScope scope = slower.timing->scope;
  Json shown = {{"why", nullptr}};
  ASSIGN_OR_RETURN(shown["slower"], SideJson(slower));
  ASSIGN_OR_RETURN(shown["faster"], SideJson(faster));
  if (scope == faster.timing->scope)
    shown["why"] = WhyJson(slower.timing->curve, faster.timing->curve, scope);
  return JsonReply(shown);
}

}  // namespace digitlab::classroom
