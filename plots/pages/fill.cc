#include "plots/pages/fill.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/names.h"
#include "plots/pages/fill_kinds.h"

namespace digitlab {
namespace {

struct FillKind {
  std::string name;
  Filled (*fill)(const FillRequest&);
  std::string usage;  // An option is allowed if it stands here as [NAME=
  std::size_t min_words = 0;
  std::size_t max_words = 0;
};

const std::vector<FillKind>& FillKinds() {
  const std::string walk = "PROBLEM APPROACH[,APPROACH] [input=NUMBERS] [sample=N]";
  static const std::vector<FillKind> kinds = {
      {"listing", FillListing,
       "PATH or PROBLEM APPROACH [function=NAME] [from=TEXT] [to=TEXT] [fold=TITLE]", 1, 2},
      {"listings", FillListings, "PROBLEM", 1, 1},
      {"mistake", FillMistake, "PROBLEM NAME [function=NAME] [from=TEXT] [to=TEXT]", 2, 2},
      {"mistake-reason", FillMistakeReason, "PROBLEM NAME", 2, 2},
      {"catalog", FillCatalog, "PROBLEM", 1, 1},
      {"samples", FillSamples, "PROBLEM", 1, 1},
      {"subtasks", FillSubtasks, "PROBLEM", 1, 1},
      {"downloads", FillDownloads, "PROBLEM", 1, 1},
      {"picture", FillPicture, walk + " [steps=STEP,STEP]", 2, 2},
      {"trace", FillTrace, walk + " [steps=STEP,STEP]", 2, 2},
      {"work", FillWork, walk, 2, 2},
      {"stepper", FillStepper, walk, 2, 2},
      {"value", FillValue, "NAME", 1, 1},
      {"table", FillTable, "NAME", 1, 1},
      {"figure", FillFigure, "NAME", 1, 1},
      {"machine", FillMachine, "", 0, 0},
      {"problems", FillProblems, "", 0, 0},
      // A shell command is not split into arguments.
      {"output", FillOutput, "COMMAND", 0, 0},
      {"session", FillOutput, "COMMAND", 0, 0},
  };
  return kinds;
}

absl::StatusOr<RegionArguments> CheckedArguments(const FillKind& kind, const Region& region) {
  if (kind.usage == "COMMAND") return RegionArguments();
  RegionArguments arguments = SplitArguments(region.rest);
  bool fits = arguments.words.size() >= kind.min_words && arguments.words.size() <= kind.max_words;
  for (const auto& [name, value] : arguments.options) {
    fits = fits && absl::StrContains(kind.usage, "[" + name + "=");
  }
  if (!fits) return BadInput("expected " + kind.name + " " + kind.usage);
  return arguments;
}

// Whether the region would give away what its readers may not see.
bool GivesAway(const Audience& audience, const FillKind& kind, const RegionArguments& arguments) {
  constexpr std::array kSolutions = {"listing", "listings", "mistake-reason", "catalog",
                                     "picture", "trace",    "stepper"};
  if (std::ranges::find(kSolutions, kind.name) == kSolutions.end()) return false;
  return audience.HoldsBack(arguments.words[0]) || !audience.MayRead(arguments.words[0]);
}

}  // namespace

absl::StatusOr<const Problem*> FillRequest::NamedProblem() const {
  return FindNamed(subject.problems, arguments.words[0], "problem");
}

absl::StatusOr<std::string> FillPage(const std::string& path, const std::string& page,
                                     const Subject& subject, Edition edition, FileMap& made) {
  std::optional<DocShell> shell;
  const auto fill = [&](const Region& region) -> Filled {
    ASSIGN_OR_RETURN(const FillKind* kind, FindNamed(FillKinds(), region.kind, "kind of marker"));
    ASSIGN_OR_RETURN(RegionArguments arguments, CheckedArguments(*kind, region));
    if (GivesAway(subject.audience, *kind, arguments)) return kLeftOut;
    return kind->fill({path, subject, edition, made, shell, region, std::move(arguments)});
  };
  return FillRegions(RelativeLink("../top", path), page, fill, edition == Edition::kRepository);
}

std::string ProgramPath(const Problem& problem, const std::string& name) {
  return "source/programs/" + problem.name + "-" + name + ".cpp";
}

std::string PictureFolder(const std::string& page_path) {
  return "figures/steps/" + absl::StrReplaceAll(page_path, {{"../", ""}, {"/", "-"}, {".md", ""}}) +
         "/";
}

std::string SummarySentence(const Problem& problem) {
  return MarkdownEscape(absl::AsciiStrToUpper(problem.summary.substr(0, 1)) +
                        problem.summary.substr(problem.summary.empty() ? 0 : 1) + ".");
}

std::string StarterPage(const Problem& problem) {
  return absl::StrReplaceAll(EmbeddedFile("plots/pages/assets/starter-page.txt").value(),
                             {{"{name}", problem.name},
                              {"{summary}", SummarySentence(problem)},
                              {"{approach}", problem.default_export}});
}

}  // namespace digitlab
