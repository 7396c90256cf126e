// What needs no code: the pages, the write-ups, the problems, and steps through our approaches.
#include <algorithm>

#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/problems.h"
#include "bench/export/export.h"
#include "bench/task/statement.h"
#include "common/os/embedded.h"
#include "common/os/files.h"
#include "common/text/typed_input.h"

namespace digitlab::classroom {
namespace {

constexpr std::size_t kMaxSiteFileBytes = 64 << 20;

absl::StatusOr<Reply> AssetReply(const std::string& name) {
  const absl::StatusOr<std::string> text = EmbeddedFile("bench/classroom/assets/" + name);
  if (!text.ok()) return absl::NotFoundError("there is no such file");
  if (!name.ends_with(".html")) return Reply{*text, ContentType(name)};
  return Reply{*EmbeddedFile("bench/classroom/assets/head.html") + *text, ContentType(name)};
}

bool IsHeldFrom(const Call& call, const Problem& problem) {
  return call.role != Role::kTeacher &&
         call.room.store.CurrentRound().held_back.contains(problem.name);
}

absl::Status HeldBack(const std::string& problem) {
  return absl::PermissionDeniedError("the teacher is holding back the solutions to " + problem);
}

Json Describe(const Call& call, const Problem& problem) {
  const Round round = call.room.store.CurrentRound();
  std::optional<std::size_t> size;
  if (round.terms.size > 0 && (round.problem.empty() || round.problem == problem.name))
    size = round.terms.size;
  Json approaches = Json::array();
  for (const Approach& approach : problem.approaches) {
    approaches.push_back({{"name", approach.name}, {"idea", approach.idea}});
  }
  if (IsHeldFrom(call, problem)) approaches.clear();
  const Sample& sample = problem.samples.front();
  Json described = {{"name", problem.name},
                    {"summary", problem.summary},
                    {"statement", Statement(problem, size)},
                    {"interactive", problem.interactive.has_value()},
                    {"size_name", problem.size_name},
                    {"max_size", problem.max_size},
                    {"approaches", approaches},
                    {"typed_sample", TypedText(problem, sample.input)}};
  if (IsVariant(problem)) described.update({{"variant", true}, {"has_lab", HasLab(problem)}});
  return described;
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
  const Round round = call.room.store.CurrentRound();
  ASSIGN_OR_RETURN(const auto folder, call.room.site.Folder(round.held_back));
  if (!folder) return AssetReply("building.html");
  absl::StatusOr<std::string> text = ReadFile(*folder / name, kMaxSiteFileBytes);
  if (!text.ok()) return missing;
  if (name.extension() == ".html")
    *text += R"(<script type="module" src="/assets/site.js"></script>)";
  return Reply{.body = *text, .type = ContentType(name), .policy = kInlinePolicy};
}

absl::StatusOr<Reply> GetProblems(const Call& call) {
  Json problems = Json::array();
  for (const Problem* problem : ServedProblems()) problems.push_back(Describe(call, *problem));
  return JsonReply(problems);
}

absl::StatusOr<Reply> GetStarter(const Call& call) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(call.rest));
  ASSIGN_OR_RETURN(const std::string text, ExportStarter(*problem, Io::kConsole));
  return Reply{text, ContentType(".cpp")};
}

absl::StatusOr<Reply> GetLab(const Call& call) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(call.rest));
  ASSIGN_OR_RETURN(const std::string text, ExportLab(*problem));
  return Reply{text, ContentType(".cpp")};
}

absl::StatusOr<Reply> PostSteps(const Call& call) {
  ASSIGN_OR_RETURN(const std::string name, call.Text("problem"));
  ASSIGN_OR_RETURN(const std::string input, call.Text("input"));
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(name));
  if (IsVariant(*problem)) return BadInput(problem->name + " is a variant, and has no steps");
  if (IsHeldFrom(call, *problem)) return HeldBack(problem->name);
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
  if (!page.for_teacher && IsHeldFrom(call, *page.problem)) return HeldBack(page.problem->name);
  return Reply{.body = page.html, .type = ContentType(".html"), .policy = kInlinePolicy};
}

}  // namespace digitlab::classroom
