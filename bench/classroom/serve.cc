#include "bench/classroom/serve.h"

#include <clocale>
#include <cstdlib>
#include <thread>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/classroom/http/addresses.h"
#include "bench/classroom/http/server.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/rounds.h"
#include "bench/classroom/work/scratch.h"
#include "bench/run/sandbox/machine_notes.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {
namespace {

absl::StatusOr<Sandbox> SandboxFor(const ServeRequest& request) {
  if (!request.lan) return MakeSandboxOrWarn();
  unsetenv(kUnconfinedVariable);
  absl::StatusOr<Sandbox> sandbox = Sandbox::Make();
  if (sandbox.ok()) return sandbox;
  return EnvironmentFailure(Message(sandbox.status()) + " That is never allowed with --lan.");
}

std::string Announcement(const ServeRequest& request, const Classroom& room, int port) {
  // By loopback, the teacher's key never crosses the network.
  const std::string teacher =
      absl::StrCat("http://127.0.0.1:", port, "/teacher#", room.store.TeacherKey());
  if (request.json) {
    return Dump({{"url", room.urls.front()},
                 {"code", room.store.Code()},
                 {"teacher_url", teacher}}) +
           "\n";
  }
  std::string text;
  for (const std::string& url : room.urls) {
    absl::StrAppendFormat(&text, "%-17s%s\n", text.empty() ? "Students open" : "  or", url);
  }
  return text +
         absl::StrFormat("Class code       %s\nTeacher's link   %s\n", room.store.Code(), teacher);
}

}  // namespace

absl::Status Serve(const ServeRequest& request) {
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive takes the encoding of names from it.
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const ServerScratch scratch, MakeServerScratch());
  ASSIGN_OR_RETURN(const Sandbox sandbox, SandboxFor(request));
  ASSIGN_OR_RETURN(const auto server, HttpServer::Bind(request.lan, request.port));
  ASSIGN_OR_RETURN(Problems problems,
                   Problems::Make(request.problems, scratch.folder.Path(), sandbox));
  ASSIGN_OR_RETURN(const auto store, Store::Open(request.data));
  RETURN_IF_ERROR(Reconcile(*store, problems));
  Grader grader(*store, problems, sandbox);
  RETURN_IF_ERROR(grader.Reload());
  Site site(scratch.folder.Path() / "site");
  Steppers steppers(scratch.folder.Path() / "steps", grader);
  Timekeeper timekeeper(*store, problems, sandbox,
                        [&] { return grader.Busy() || site.Building(); });
  Classroom room{*store, problems, grader, timekeeper, site, steppers, request.lan};
  for (const std::string& host : OwnAddresses(request.lan)) {
    room.urls.push_back(absl::StrCat("http://", host, ":", server->Port()));
  }

  RETURN_IF_ERROR(Print(Announcement(request, room, server->Port())));
  if (!request.json) {
    Note("\nKeep the teacher's link off the projector. The class is kept in " +
         Printable(request.data.string()) + ". Ctrl-C stops.");
    if (!request.lan) Note("Only this computer can connect: add --lan for a class.");
  }
  const std::jthread judging([&] { grader.Run(); });
  const std::jthread timing([&] { timekeeper.Run(); });
  server->Run([&](const Request& asked) { return Answer(room, asked); });
  return absl::OkStatus();
}

}  // namespace digitlab::classroom
