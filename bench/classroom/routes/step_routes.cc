// Steps through our approaches, and replays of the students' strategies.
#include "approaches/variants.h"
#include "bench/classroom/routes/routes.h"

namespace digitlab::classroom {
namespace {

absl::Status HeldBack(const std::string& problem) {
  return absl::PermissionDeniedError("the teacher is holding back the solutions to " + problem);
}

// A name stands for one of ours, and a number for a submission.
absl::StatusOr<StepperSide> SideFor(const Call& call, const Problem& problem, const Json& chosen) {
  const Round round = call.room.store.CurrentRound();
  if (chosen.is_string()) {
    // Only a listed name: explain would take any other for a file.
    ASSIGN_OR_RETURN(const Approach* approach, FindApproach(problem, chosen));
    return StepperSide{approach->name};
  }
  if (call.role != Role::kTeacher) {
    return absl::PermissionDeniedError("only the teacher may replay a student's program");
  }
  ASSIGN_OR_RETURN(const WholeAttempt attempt, call.room.store.AttemptWith(chosen));
  if (problem.batch || attempt.problem != problem.name) {
    return BadInput("only a strategy for this game can be replayed");
  }
  return StepperSide{attempt.student.ShownName(round.aliases), attempt};
}

}  // namespace

absl::StatusOr<Reply> PostSteps(const Call& call) {
  ASSIGN_OR_RETURN(const std::string name, call.Text("problem"));
  ASSIGN_OR_RETURN(const std::string input, call.Text("input"));
  ASSIGN_OR_RETURN(const Problem* problem, FindBuiltIn(call, name, "steps or replays"));
  if (IsVariant(*problem)) return BadInput(problem->name + " is a variant, and has no steps");
  if (IsHeldFrom(call, problem->name)) return HeldBack(problem->name);
  const Json chosen = call.body.value("approaches", Json());
  if (!chosen.is_array() || chosen.empty() || chosen.size() > 2) {
    return BadInput("give approaches as a list of one or two");
  }
  std::vector<StepperSide> sides;
  for (const Json& each : chosen) {
    ASSIGN_OR_RETURN(sides.emplace_back(), SideFor(call, *problem, each));
  }
  const bool for_teacher = call.role == Role::kTeacher &&
                           call.room.store.CurrentRound().held_back.contains(problem->name);
  ASSIGN_OR_RETURN(const std::string page,
                   call.room.steppers.Draw(*problem, sides, input, for_teacher));
  return JsonReply({{"url", "/stepper/" + page}});
}

absl::StatusOr<Reply> GetSteps(const Call& call) {
  ASSIGN_OR_RETURN(const DrawnSteps page, call.room.steppers.Page(call.rest));
  // A frame sends no token. Only the teacher has been told the address of a page for the teacher.
  if (!page.for_teacher && IsHeldFrom(call, page.problem->name))
    return HeldBack(page.problem->name);
  return Reply{.body = page.html, .type = ContentType(".html"), .policy = kInlinePolicy};
}

}  // namespace digitlab::classroom
