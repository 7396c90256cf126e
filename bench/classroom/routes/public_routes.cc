// What needs no code: the pages, the write-ups, the problems, and steps through our approaches.
#include <algorithm>

#include "approaches/problems.h"
#include "approaches/variants.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/rounds.h"
#include "bench/export/export.h"
#include "common/os/embedded.h"
#include "common/os/files.h"
#include "common/text/typed_input.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kMaxServedFileBytes = 64 << 20;

absl::StatusOr<Reply> AssetReply(const std::string& name) {
  const absl::StatusOr<std::string> text = EmbeddedFile("bench/classroom/assets/" + name);
  if (!text.ok()) return absl::NotFoundError("there is no such file");
  if (!name.ends_with(".html")) return Reply{*text, ContentType(name)};
  return Reply{*EmbeddedFile("bench/classroom/assets/head.html") + *text, ContentType(name)};
}

bool IsHeldFrom(const Call& call, const std::string& problem) {
  return call.role != Role::kTeacher && call.room.store.CurrentRound().held_back.contains(problem);
}

absl::Status HeldBack(const std::string& problem) {
  return absl::PermissionDeniedError("the teacher is holding back the solutions to " + problem);
}

absl::StatusOr<Json> Describe(const Call& call, const ServedProblem& problem) {
  const Terms terms = TermsFor(problem, call.room.store.CurrentRound());
  ASSIGN_OR_RETURN(const std::string statement, StatementOf(problem, terms));
  Json described = {{"name", problem.name},
                    {"summary", problem.summary},
                    {"statement", statement},
                    {"interactive", problem.interactive},
                    {"size_name", problem.size_name},
                    {"max_size", problem.max_size},
                    {"terms", terms},
                    {"approaches", problem.approaches},
                    {"typed_sample", ""}};
  if (IsHeldFrom(call, problem.name)) described["approaches"].clear();
  if (const Problem* ours = problem.built_in) {
    described["typed_sample"] = TypedText(*ours, ours->samples.front().input);
    if (IsVariant(*ours)) described.update({{"variant", true}, {"has_lab", HasLab(*ours)}});
    return described;
  }
  described.update({{"folder", true}, {"has_lab", false}, {"attachments", Json::array()}});
  for (const auto& [name, path] : problem.folder->Contents().attachments)
    described["attachments"].push_back(name);
  return described;
}

absl::StatusOr<const Problem*> FindBuiltIn(const Call& call, const std::string& name,
                                           const std::string& wanted) {
  ASSIGN_OR_RETURN(const ServedProblem* problem, call.room.problems.Find(name));
  if (problem->built_in != nullptr) return problem->built_in;
  return BadInput(name + " is a problem folder, and has no " + wanted);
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

absl::StatusOr<Reply> GetPage(const Call& call) {
  const std::string& path = call.request.path;
  return AssetReply((path == "/" ? "student" : path.substr(1)) + ".html");
}

absl::StatusOr<Reply> GetAsset(const Call& call) { return AssetReply(call.rest); }

absl::StatusOr<Reply> GetSite(const Call& call) {
  absl::Status missing = absl::NotFoundError("there is no such page in the write-ups");
  const std::filesystem::path name =
      call.rest.empty() || call.rest.ends_with('/') ? call.rest + "index.html" : call.rest;
  if (name.is_absolute() || std::ranges::count(name, "..") > 0 ||
      call.rest.find('\0') != std::string::npos) {
    return missing;
  }
  Round round = call.room.store.CurrentRound();
  std::erase_if(round.held_back, [](const std::string& held) { return !FindProblem(held).ok(); });
  ASSIGN_OR_RETURN(const auto folder, call.room.site.Folder(round.held_back));
  if (!folder) return AssetReply("building.html");
  absl::StatusOr<std::string> text = ReadFile(*folder / name, kMaxServedFileBytes);
  if (!text.ok()) return missing;
  if (name.extension() == ".html")
    *text += R"(<script type="module" src="/assets/site.js"></script>)";
  return Reply{.body = *text, .type = ContentType(name), .policy = kInlinePolicy};
}

absl::StatusOr<Reply> GetProblems(const Call& call) {
  Json problems = Json::array();
  for (const ServedProblem& problem : call.room.problems.All()) {
    if (problem.Gone()) continue;
    ASSIGN_OR_RETURN(problems.emplace_back(), Describe(call, problem));
  }
  return JsonReply(problems);
}

absl::StatusOr<Reply> GetStarter(const Call& call) {
  ASSIGN_OR_RETURN(const ServedProblem* problem, call.room.problems.FindServed(call.rest));
  ASSIGN_OR_RETURN(const std::string text, StarterOf(*problem));
  return Reply{text, ContentType(".cpp")};
}

absl::StatusOr<Reply> GetLab(const Call& call) {
  ASSIGN_OR_RETURN(const Problem* problem, FindBuiltIn(call, call.rest, "lab file"));
  ASSIGN_OR_RETURN(const std::string text, ExportLab(*problem));
  return Reply{text, ContentType(".cpp")};
}

absl::StatusOr<Reply> GetAttachment(const Call& call) {
  const std::size_t slash = call.rest.find('/');
  const std::string name = call.rest.substr(slash + 1);
  ASSIGN_OR_RETURN(const ServedProblem* problem,
                   call.room.problems.FindServed(call.rest.substr(0, slash)));
  if (!problem->folder || !problem->folder->Contents().attachments.contains(name))
    return absl::NotFoundError("there is no such attachment");
  absl::StatusOr<std::string> bytes =
      ReadFile(problem->folder->Contents().attachments.at(name), kMaxServedFileBytes);
  if (!bytes.ok()) return absl::OutOfRangeError("that attachment is too large to send");
  // As a page or a script of this server, a stranger's file could read the teacher's key.
  return Reply{*std::move(bytes), "application/octet-stream"};
}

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
