// Running the round, and keeping the list of students.
#include "absl/strings/str_cat.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/problems.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

constexpr double kMaxRoundSeconds = 10;
constexpr double kMaxRoundMegabytes = 1024;

absl::Status CheckTerms(const Problem& problem, const Terms& terms) {
  if (terms.seconds > kMaxRoundSeconds || terms.memory_mb > kMaxRoundMegabytes) {
    return BadInput(absl::StrCat("a round allows up to ", kMaxRoundSeconds, " seconds and ",
                                 kMaxRoundMegabytes, " MB"));
  }
  const std::size_t most = LargestSize(problem, kMaxTestedSize);
  if (terms.size > 0 && (terms.size < problem.max_size || terms.size > most)) {
    return BadInput(absl::StrCat("for ", problem.name, ", the largest test runs from ",
                                 WithCommas(problem.max_size), " to ", WithCommas(most)));
  }
  return LimitsOf(problem, terms).status();
}

// What keeps the class waiting, if anything.
std::string TroubleIn(const Classroom& room) {
  if (const absl::Status place = room.store.CheckInPlace(); !place.ok()) return Message(place);
  const std::string held_up = " is held up, and will go on by itself: ";
  if (const std::string why = room.grader.Trouble(); !why.empty()) return "judging" + held_up + why;
  const std::string why = room.timekeeper.Trouble();
  return why.empty() ? "" : "timing" + held_up + why;
}

absl::StatusOr<Reply> Done(const absl::Status& status) {
  RETURN_IF_ERROR(status);
  return JsonReply(Json::object());
}

}  // namespace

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
                    {"round", room.store.CurrentRound()},
                    {"trouble", TroubleIn(room)},
                    {"students", students},
                    {"removed", removed},
                    {"attempts", AttemptsJson(room.grader, attempts)}});
}

absl::StatusOr<Reply> PostRound(const Call& call) {
  const std::scoped_lock lock(call.room.admitting);
  const Round before = call.room.store.CurrentRound();
  Json changed = before;
  changed.merge_patch(call.body);
  Round round = changed;
  if (round.problem.empty() && ((round.hold_back && !before.hold_back) || round.terms.size > 0)) {
    return BadInput("choose one problem, to hold its solutions back or to set its largest test");
  }
  round.held_back = before.held_back;
  if (round.problem.empty()) {
    for (const Problem* problem : ServedProblems())
      RETURN_IF_ERROR(CheckTerms(*problem, round.terms));
  } else {
    ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(round.problem));
    RETURN_IF_ERROR(CheckHasAnswers(*problem));
    RETURN_IF_ERROR(CheckTerms(*problem, round.terms));
    round.problem = problem->name;
    if (!IsVariant(*problem)) round.held_back.insert(round.problem);
  }
  if (!round.hold_back) round.held_back.clear();
  RETURN_IF_ERROR(call.room.store.SetRound(round));
  return JsonReply(round);
}

absl::StatusOr<Reply> PostRejudge(const Call& call) {
  Store& store = call.room.store;
  const Round round = store.CurrentRound();
  ASSIGN_OR_RETURN(const std::size_t attempts, round.problem.empty()
                                                   ? store.JudgeRoundAgain()
                                                   : store.JudgeAgain(round.problem, round.terms));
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
