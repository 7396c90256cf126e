// Which route answers a request, and who may use it.
#include <algorithm>
#include <stdexcept>

#include "bench/classroom/http/addresses.h"
#include "bench/classroom/routes/routes.h"
#include "common/text/secrets.h"

namespace digitlab::classroom {
namespace {

constexpr int kMaxBodyParts = 100;

struct Route {
  std::string method;
  std::string path;  // It may hold one *.
  Role least;
  Handler* handler;
};

const std::vector<Route> kRoutes = {
    {"GET", "/", Role::kAnyone, GetPage},
    {"GET", "/board", Role::kAnyone, GetPage},
    {"GET", "/steps", Role::kAnyone, GetPage},
    {"GET", "/teacher", Role::kAnyone, GetPage},
    {"GET", "/assets/*", Role::kAnyone, GetAsset},
    {"GET", "/site", Role::kAnyone, AddSlash},
    {"GET", "/site/*", Role::kAnyone, GetSite},
    {"GET", "/stepper/*", Role::kAnyone, GetSteps},
    {"GET", "/api/status", Role::kAnyone, GetStatus},
    {"GET", "/api/problems", Role::kAnyone, GetProblems},
    {"GET", "/api/problems/*/starter.cpp", Role::kAnyone, GetStarter},
    {"GET", "/api/problems/*/starter.c", Role::kAnyone, GetStarter},
    {"GET", "/api/problems/*/starter.py", Role::kAnyone, GetStarter},
    {"GET", "/api/problems/*/starter.pas", Role::kAnyone, GetStarter},
    {"GET", "/api/problems/*/lab.cpp", Role::kAnyone, GetLab},
    {"GET", "/api/attachments/*", Role::kAnyone, GetAttachment},
    {"GET", "/codemirror.js", Role::kAnyone, GetCodeMirror},
    {"GET", "/codemirror.css", Role::kAnyone, GetCodeMirror},
    {"POST", "/api/steps", Role::kAnyone, PostSteps},
    {"POST", "/api/join", Role::kAnyone, PostJoin},
    {"GET", "/api/board", Role::kViewer, GetBoard},
    {"GET", "/api/me", Role::kStudent, GetMe},
    {"POST", "/api/submissions", Role::kStudent, PostSubmission},
    {"GET", "/api/submissions/*", Role::kStudent, GetSubmission},
    {"GET", "/api/class", Role::kTeacher, GetClass},
    {"POST", "/api/round", Role::kTeacher, PostRound},
    {"GET", "/api/side-by-side", Role::kTeacher, GetSideBySide},
    {"POST", "/api/rejudge", Role::kTeacher, PostRejudge},
    {"POST", "/api/students/*/rename", Role::kTeacher, PostRename},
    {"POST", "/api/students/*/unseat", Role::kTeacher, PostUnseat},
    {"POST", "/api/students/*/remove", Role::kTeacher, PostRemove},
    {"POST", "/api/students/*/restore", Role::kTeacher, PostRestore},
    {"POST", "/api/students/*/erase", Role::kTeacher, PostErase},
    {"GET", "/api/marks.csv", Role::kTeacher, GetMarks},
    {"GET", "/api/sources.zip", Role::kTeacher, GetSources},
    {"GET", "/api/classroom.sqlite", Role::kTeacher, GetBackup},
};

bool Matches(const Route& route, Call& call) {
  const std::string& path = call.request.path;
  const std::size_t star = route.path.find('*');
  if (route.method != call.request.method) return false;
  if (star == std::string::npos)
    return path == route.path || (route.handler == GetPage && path == route.path + "/");
  const std::size_t fixed = route.path.size() - 1;
  if (path.size() < fixed || !path.starts_with(route.path.substr(0, star)) ||
      !path.ends_with(route.path.substr(star + 1))) {
    return false;
  }
  call.rest = path.substr(star, path.size() - fixed);
  return true;
}

absl::Status Identify(Call& call, Role least) {
  const std::string& token = call.request.token;
  const Store& store = call.room.store;
  if (SameSecret(token, store.TeacherKey())) {
    call.role = Role::kTeacher;
  } else if (token.size() == kKeyLength) {
    const absl::StatusOr<Student> student = store.StudentWith(token);
    if (absl::IsNotFound(student.status())) return absl::OkStatus();
    ASSIGN_OR_RETURN(call.student, student);
    call.role = Role::kStudent;
  } else if (!token.empty() && least == Role::kViewer) {
    RETURN_IF_ERROR(CheckCode(call, token));
    call.role = Role::kViewer;
  }
  return absl::OkStatus();
}

absl::Status ReadBody(Call& call) try {
  // No route takes many values, and a great many would take much memory, or overflow the stack.
  const auto count = [parts = 0](int /*depth*/, Json::parse_event_t /*event*/,
                                 Json& /*value*/) mutable {
    if (++parts > kMaxBodyParts) throw std::length_error("the body has too many parts");
    return true;
  };
  call.body = Json::parse(call.request.body.empty() ? "{}" : call.request.body, count, false);
  return call.body.is_object() ? absl::OkStatus() : BadInput("the body must be a JSON object");
} catch (const std::length_error& error) {
  return BadInput(error.what());
}

absl::StatusOr<Reply> Dispatch(Call call) try {
  RETURN_IF_ERROR(CheckHostAndOrigin(call.request, call.room.lan));
  const auto route =
      std::ranges::find_if(kRoutes, [&](const Route& each) { return Matches(each, call); });
  if (route == kRoutes.end()) return absl::NotFoundError("there is no such page");
  RETURN_IF_ERROR(Identify(call, route->least));
  if (call.role < route->least) {
    if (call.role != Role::kAnyone)
      return absl::PermissionDeniedError("only the teacher may do that");
    return absl::UnauthenticatedError(route->least == Role::kTeacher ? "open the teacher's link"
                                                                     : "join the class first");
  }
  if (route->method == "POST") RETURN_IF_ERROR(ReadBody(call));
  return route->handler(call);
} catch (const Json::type_error& error) {
  const std::string message = error.what();  // It starts with the library's own code, in brackets.
  return BadInput("a value's" + message.substr(message.find(']') + 1));
} catch (const std::exception& error) {
  return EnvironmentFailure(error.what());
}

}  // namespace

Reply Answer(Classroom& room, const Request& request) {
  absl::StatusOr<Reply> reply = Dispatch({room, request});
  return reply.ok() ? *std::move(reply) : Refusal(reply.status(), request.path);
}

}  // namespace digitlab::classroom
