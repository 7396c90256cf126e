// Running the round, and keeping the list of students.
#include <algorithm>

#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/rounds.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

// What keeps the class waiting, if anything.
std::string TroubleIn(const Classroom& room, const std::vector<Attempt>& attempts) {
  if (const absl::Status place = room.store.CheckInPlace(); !place.ok()) return Message(place);
  const std::string held_up = " is held up, and will go on by itself: ";
  if (const std::string why = room.grader.Trouble(); !why.empty()) return "judging" + held_up + why;
  std::vector<std::string> faults;
  for (const Attempt& attempt : attempts) {
    if (std::string why = room.grader.WhySetAside(attempt.id); !why.empty()) faults.push_back(why);
  }
  if (!faults.empty()) {
    return Counted(faults.size(), "attempt") +
           " cannot be marked until this is mended, and serve is started again:\n" + faults.back();
  }
  const std::string why = room.timekeeper.Trouble();
  return why.empty() ? "" : "timing" + held_up + why;
}

absl::StatusOr<Reply> Done(const absl::Status& status) {
  RETURN_IF_ERROR(status);
  return JsonReply(Json::object());
}

}  // namespace

// Whatever the teacher can change to lift a refusal, so that a page knows when to take one down.
absl::StatusOr<Reply> GetStatus(const Call& call) {
  const Round round = call.room.store.CurrentRound();
  ASSIGN_OR_RETURN(const auto students, call.room.store.Students());
  return JsonReply({{"problem", round.problem},
                    {"open", round.open},
                    {"joining", round.joining},
                    {"held_back", round.held_back},
                    {"may_rejoin", std::ranges::count(students, false, &Student::seated)}});
}

absl::StatusOr<Reply> GetClass(const Call& call) {
  const Classroom& room = call.room;
  ASSIGN_OR_RETURN(const auto present, room.store.Students());
  ASSIGN_OR_RETURN(const auto removed, room.store.RemovedStudents());
  ASSIGN_OR_RETURN(const auto attempts, room.store.Attempts());
  Json students = Json::array();
  for (const auto& [id, name, alias, seated] : present) {
    students.push_back({{"id", id}, {"name", name}, {"alias", alias}, {"seated", seated ? 1 : 0}});
  }
  return JsonReply({{"urls", room.urls},
                    {"lan", room.lan},
                    {"code", room.store.Code()},
                    {"site_key", room.store.SiteKey()},
                    {"round", room.store.CurrentRound()},
                    {"trouble", TroubleIn(room, attempts)},
                    {"students", students},
                    {"removed", removed},
                    {"attempts", AttemptsJson(room.grader, attempts)}});
}

absl::StatusOr<Reply> PostRound(const Call& call) {
  const std::scoped_lock lock(call.room.changing_round);
  ASSIGN_OR_RETURN(const Round round,
                   ChangedRound(call.room.problems, call.room.store.CurrentRound(), call.body));
  RETURN_IF_ERROR(call.room.store.SetRound(round));
  return JsonReply(round);
}

absl::StatusOr<Reply> PostRejudge(const Call& call) {
  Store& store = call.room.store;
  const Round round = store.CurrentRound();
  std::size_t attempts = 0;
  if (!round.problem.empty()) {
    ASSIGN_OR_RETURN(attempts, store.JudgeAgain(round.problem, round.terms));
  } else {
    for (const ServedProblem& problem : call.room.problems.All()) {
      ASSIGN_OR_RETURN(const std::size_t more,
                       store.JudgeRoundAgain(problem.name, TermsFor(problem, round)));
      attempts += more;
    }
  }
  RETURN_IF_ERROR(call.room.grader.Reload());
  return JsonReply({{"attempts", attempts}});
}

absl::StatusOr<Reply> PostRename(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, call.IdInPath());
  ASSIGN_OR_RETURN(const std::string typed, call.Text("name"));
  ASSIGN_OR_RETURN(const std::string name, CheckName(typed));
  return Done(call.room.store.Rename(student, name));
}

absl::StatusOr<Reply> PostUnseat(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, call.IdInPath());
  return Done(call.room.store.Unseat(student));
}

absl::StatusOr<Reply> PostRemove(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, call.IdInPath());
  RETURN_IF_ERROR(call.room.store.Remove(student));
  call.room.grader.Forget(student);
  return Done(absl::OkStatus());
}

absl::StatusOr<Reply> PostRestore(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, call.IdInPath());
  RETURN_IF_ERROR(call.room.store.Restore(student));
  return Done(call.room.grader.Reload());
}

absl::StatusOr<Reply> PostErase(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, call.IdInPath());
  return Done(call.room.store.Erase(student));
}

}  // namespace digitlab::classroom
