#include "bench/classroom/routes/classroom.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "common/text/decode.h"
#include "common/text/secrets.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {

absl::StatusOr<std::string> Call::Text(const std::string& key) const {
  if (!body.contains(key) || !body[key].is_string()) return BadInput("give " + key + " as text");
  return body[key].get<std::string>();
}

std::string Call::Parameter(const std::string& key) const {
  return request.query.contains(key) ? request.query.at(key) : "";
}

absl::StatusOr<Id> Call::IdInPath() const {
  if (Id id = 0; absl::SimpleAtoi(rest, &id)) return id;
  return absl::NotFoundError("an id is a whole number");
}

absl::Status CheckCode(const Call& call, const std::string& typed) {
  Classroom& room = call.room;
  const std::scoped_lock lock(room.admitting);
  if (const int wait = room.wrong_codes.SecondsToWait(call.request.address)) {
    return absl::ResourceExhaustedError("too many wrong codes: wait " + Counted(wait, "second"));
  }
  std::string code = absl::AsciiStrToUpper(TrimSpaces(typed));
  std::erase(code, ' ');
  if (SameSecret(code, room.store.Code())) return absl::OkStatus();
  room.wrong_codes.Count(call.request.address);
  return absl::PermissionDeniedError("that is not this class's code: look at the projector");
}

bool IsHeldFrom(const Call& call, const std::string& problem) {
  return call.role != Role::kTeacher && call.room.store.CurrentRound().held_back.contains(problem);
}

absl::StatusOr<const Problem*> FindBuiltIn(const Call& call, const std::string& name,
                                           const std::string& wanted) {
  ASSIGN_OR_RETURN(const ServedProblem* problem, call.room.problems.Find(name));
  if (problem->built_in != nullptr) return problem->built_in;
  return BadInput(name + " is a problem folder, and has no " + wanted);
}

Json StateJson(const Grader& grader, const Attempt& attempt) {
  if (attempt.mark) return {{"state", "done"}};
  if (!grader.WhySetAside(attempt.id).empty()) return {{"state", "set_aside"}};
  const std::size_t place = grader.QueuePlace(attempt);
  if (place == 0) return {{"state", "running"}};
  return {{"state", "queued"}, {"queue_place", place}};
}

Json AttemptsJson(const Grader& grader, const std::vector<Attempt>& attempts) {
  Json list = Json::array();
  for (const Attempt& attempt : attempts) {
    const std::optional<Mark>& mark = attempt.mark;
    list.push_back({{"id", attempt.id},
                    {"student_id", attempt.student.id},
                    {"problem", attempt.problem},
                    {"file_name", attempt.file_name},
                    {"submitted_at", attempt.submitted_at},
                    {"judging", attempt.judging},
                    {"verdict", mark ? Json(VerdictName(mark->verdict)) : Json()},
                    {"score", mark ? Json(mark->score) : Json()}});
    list.back().update(StateJson(grader, attempt));
  }
  return list;
}

absl::StatusOr<std::string> CheckName(const std::string& typed) {
  std::string name = TrimSpaces(typed);
  absl::RemoveExtraAsciiWhitespace(&name);
  const auto is_letter = [](char byte) {
    return absl::ascii_isalnum(byte) || !absl::ascii_isascii(byte);
  };
  if (std::ranges::none_of(name, is_letter)) return BadInput("type your name");
  if (DisplayWidth(name) > kMaxNameCharacters) {
    return BadInput(absl::StrCat("a name has up to ", kMaxNameCharacters, " characters"));
  }
  if (Printable(name) != name) return BadInput("a name cannot hold control characters");
  return name;
}

}  // namespace digitlab::classroom
