// The problems and their files, which need no code.
#include "approaches/variants.h"
#include "bench/classroom/routes/routes.h"
#include "bench/classroom/work/rounds.h"
#include "bench/export/export.h"
#include "bench/task/folder/load_program.h"
#include "common/os/files.h"
#include "common/statement.h"
#include "common/text/typed_input.h"

namespace digitlab::classroom {
namespace {

absl::StatusOr<Json> Describe(const Call& call, const ServedProblem& problem) {
  const Terms terms = TermsFor(problem, call.room.store.CurrentRound());
  ASSIGN_OR_RETURN(const std::string statement, StatementOf(problem, terms));
  Json described = {{"name", problem.name},
                    {"summary", problem.summary},
                    {"statement", statement},
                    {"translations", Json::array()},
                    {"interactive", problem.interactive},
                    {"size_name", problem.size_name},
                    {"max_size", problem.max_size},
                    {"terms", terms},
                    {"approaches", problem.approaches},
                    {"typed_sample", ""}};
  if (IsHeldFrom(call, problem.name)) described["approaches"].clear();
  if (const Problem* ours = problem.built_in) {
    described["typed_sample"] = TypedText(*ours, ours->samples.front().input);
    for (const Wording& wording : TranslationsOf(*ours)) {
      ASSIGN_OR_RETURN(const std::string text, StatementOf(problem, terms, wording));
      described["translations"].push_back(
          {{"language", wording.code}, {"name", wording.name}, {"statement", text}});
    }
    if (IsVariant(*ours)) described.update({{"variant", true}, {"has_lab", HasLab(*ours)}});
    return described;
  }
  described.update({{"folder", true}, {"has_lab", false}, {"attachments", Json::array()}});
  for (const auto& [name, path] : problem.folder->Contents().attachments)
    described["attachments"].push_back(name);
  return described;
}

}  // namespace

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
  const std::string& path = call.request.path;
  ASSIGN_OR_RETURN(const std::string text,
                   StarterOf(*problem, LanguageByExtension(path).value_or(Language::kCpp)));
  return Reply{text, ContentType(path)};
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

}  // namespace digitlab::classroom
