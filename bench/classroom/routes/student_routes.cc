// Joining, handing in, and reading one's own verdicts.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bench/classroom/ladder/coach.h"
#include "bench/classroom/ladder/timekeeper.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/rounds.h"
#include "common/text/decode.h"
#include "common/text/secrets.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kMaxFileNameBytes = 200;

absl::Status Admit(Classroom& room, const std::string& name, const std::string& token) {
  if (absl::Status back = room.store.Reseat(name, token); !absl::IsNotFound(back)) return back;
  if (!room.store.CurrentRound().joining) {
    return absl::PermissionDeniedError("the teacher has closed the class to newcomers");
  }
  ASSIGN_OR_RETURN(const auto students, room.store.Students());
  if (students.size() >= kMaxStudents) return absl::ResourceExhaustedError("the class is full");
  return room.store.AddStudent(name, token);
}

absl::StatusOr<Id> OwnId(const Call& call) {
  if (call.role == Role::kStudent) return call.student.id;
  return absl::PermissionDeniedError("join as a student to do that");
}

// Without its folders.
absl::StatusOr<std::string> CheckFileName(const std::string& given) {
  std::string name = given.substr(given.find_last_of("/\\") + 1);
  if (name.size() > kMaxFileNameBytes || Printable(name) != name) {
    return BadInput("give the file a shorter and plainer name");
  }
  RETURN_IF_ERROR(LanguageOfUpload(name).status());
  return name;
}

absl::Status CheckSource(const std::string& source) {
  if (source.size() > kMaxSubmittedBytes) {
    return absl::OutOfRangeError("a program may have up to " + FormatBytes(kMaxSubmittedBytes));
  }
  RETURN_IF_ERROR(CheckNoZeroByte(source, "the program"));
  return TrimSpaces(source).empty() ? BadInput("the program is empty") : absl::OkStatus();
}

absl::Status CheckRound(const Round& round, const ServedProblem& problem) {
  if (!round.open) return absl::FailedPreconditionError("the round is closed");
  if (round.problem.empty() || round.problem == problem.name) return absl::OkStatus();
  return absl::FailedPreconditionError("this round's problem is " + round.problem);
}

absl::Status CheckPace(const Classroom& room, Id student) {
  if (const int wait = room.submissions.SecondsToWait(student)) {
    return absl::ResourceExhaustedError("that is too many at once: wait " +
                                        Counted(wait, "second"));
  }
  ASSIGN_OR_RETURN(const auto attempts, room.store.Attempts(student));
  if (attempts.size() < kMaxAttempts) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("you have used all ", kMaxAttempts, " attempts"));
}

// Its own curve, ours and those of its student's other attempts, or whether one is still to come.
absl::Status AddCurves(const Classroom& room, const Attempt& attempt, Json& shown) {
  const Store& store = room.store;
  ASSIGN_OR_RETURN(const ServedProblem* problem, room.problems.Find(attempt.problem));
  ASSIGN_OR_RETURN(shown["coach"], CoachJson(store, *problem, attempt));
  if (AwaitsCurve(*problem, attempt)) shown["awaits_timing"] = true;
  if (!attempt.Measured() && !attempt.HasCurve()) return absl::OkStatus();
  const CurveScope scope = attempt.timing->scope;
  Json& timing = shown["timing"] = *attempt.timing;
  ASSIGN_OR_RETURN(timing["ours"], ShownCurves(store, *problem, scope));
  ASSIGN_OR_RETURN(const auto own, store.Attempts(attempt.student.id));
  timing["attempts"] = Json::array();
  for (std::size_t at = 0; at < own.size(); ++at) {
    const Attempt& each = own[at];
    if (each.problem != attempt.problem || !each.HasCurve() || each.timing->scope != scope)
      continue;
    timing["attempts"].push_back(
        {{"id", each.id}, {"number", at + 1}, {"curve", each.timing->curve}});
  }
  shown["awaits_counts"] = scope != CurveScope::kQueries && room.timekeeper.CanCount() &&
                           !problem->Gone() && AwaitsCounts(attempt.timing->curve);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Reply> PostJoin(const Call& call) {
  ASSIGN_OR_RETURN(const std::string code, call.Text("code"));
  ASSIGN_OR_RETURN(const std::string typed, call.Text("name"));
  RETURN_IF_ERROR(CheckCode(call, code));
  ASSIGN_OR_RETURN(const std::string name, CheckName(typed));
  const std::string token = RandomSecret(kKeyLength);
  const std::scoped_lock lock(call.room.admitting);
  RETURN_IF_ERROR(Admit(call.room, name, token));
  // A whole class may be behind this address, and their slips must not add up.
  call.room.wrong_codes.Forgive(call.request.address);
  return JsonReply({{"token", token}});
}

absl::StatusOr<Reply> GetMe(const Call& call) {
  ASSIGN_OR_RETURN(const Id student, OwnId(call));
  ASSIGN_OR_RETURN(const auto attempts, call.room.store.Attempts(student));
  return JsonReply({{"name", call.student.name},
                    {"alias", call.student.alias},
                    {"round", call.room.store.CurrentRound()},
                    {"attempts", AttemptsJson(call.room.grader, attempts)}});
}

absl::StatusOr<Reply> PostSubmission(const Call& call) {
  Classroom& room = call.room;
  ASSIGN_OR_RETURN(const Id student, OwnId(call));
  ASSIGN_OR_RETURN(const std::string problem_name, call.Text("problem"));
  ASSIGN_OR_RETURN(const std::string given_name, call.Text("file_name"));
  ASSIGN_OR_RETURN(const std::string source, call.Text("source"));
  ASSIGN_OR_RETURN(const ServedProblem* problem, room.problems.FindServed(problem_name));
  RETURN_IF_ERROR(CheckHasAnswers(*problem));
  ASSIGN_OR_RETURN(const std::string file_name, CheckFileName(given_name));
  RETURN_IF_ERROR(CheckSource(source));
  const Round round = room.store.CurrentRound();
  RETURN_IF_ERROR(CheckRound(round, *problem));

  const std::scoped_lock lock(room.admitting);
  RETURN_IF_ERROR(CheckPace(room, student));
  ASSIGN_OR_RETURN(const Id id, room.grader.Accept(student, problem->name, file_name, source,
                                                   TermsFor(*problem, round)));
  room.submissions.Count(student);
  return JsonReply({{"id", id}}, 202);
}

absl::StatusOr<Reply> GetSubmission(const Call& call) {
  ASSIGN_OR_RETURN(const Id id, call.IdInPath());
  ASSIGN_OR_RETURN(const WholeAttempt attempt, call.room.store.AttemptWith(id));
  if (call.role != Role::kTeacher && attempt.student.id != call.student.id) {
    return absl::NotFoundError("there is no such submission");
  }
  Json earlier = Json::array();
  for (const EarlierMark& mark : attempt.earlier) {
    earlier.push_back(
        {{"verdict", VerdictName(mark.verdict)}, {"score", mark.score}, {"terms", mark.terms}});
  }
  Json shown = attempt.report;
  shown.update(StateJson(call.room.grader, attempt));
  shown.update({{"id", attempt.id},
                {"student", attempt.student.name},
                {"problem", attempt.problem},
                {"file_name", attempt.file_name},
                {"name", attempt.file_name},
                {"program", attempt.file_name},
                {"submitted_at", attempt.submitted_at},
                {"source", attempt.source},
                {"terms", attempt.terms},
                {"earlier", earlier}});
  if (call.role == Role::kTeacher && shown["state"] == "set_aside")
    shown["trouble"] = call.room.grader.WhySetAside(id);
  if (attempt.mark) RETURN_IF_ERROR(AddCurves(call.room, attempt, shown));
  return JsonReply(shown);
}

}  // namespace digitlab::classroom
