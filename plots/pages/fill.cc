#include "plots/pages/fill.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/names.h"
#include "plots/pages/fill_kinds.h"

namespace digitlab {
namespace {

struct FillOption {
  std::string name;
  std::string value;  // What stands for it in the usage.
};

struct FillKind {
  std::string name;
  Filled (*fill)(const FillRequest&);
  std::string words;  // As in the usage.
  std::size_t min_words = 0;
  std::size_t max_words = 0;
  std::vector<FillOption> options = {};
};

const std::vector<FillKind>& FillKinds() {
  const std::string walk = "PROBLEM APPROACH[,APPROACH]";
  const FillOption function{"function", "NAME"};
  const FillOption from{"from", "TEXT"};
  const FillOption to{"to", "TEXT"};
  const FillOption fold{"fold", "TITLE"};
  const FillOption input{"input", "NUMBERS"};
  const FillOption sample{"sample", "N"};
  const FillOption steps{"steps", "STEP,STEP"};
  static const std::vector<FillKind> kinds = {
      {"listing", FillListing, "PATH or PROBLEM APPROACH", 1, 2, {function, from, to, fold}},
      {"listings", FillListings, "PROBLEM", 1, 1},
      {"mistake", FillMistake, "PROBLEM NAME", 2, 2, {function, from, to}},
      {"mistake-reason", FillMistakeReason, "PROBLEM NAME", 2, 2},
      {"catalog", FillCatalog, "PROBLEM", 1, 1},
      {"statement", FillStatement, "PROBLEM [LANGUAGE]", 1, 2},
      {"samples", FillSamples, "PROBLEM", 1, 1},
      {"subtasks", FillSubtasks, "PROBLEM", 1, 1},
      {"downloads", FillDownloads, "PROBLEM", 1, 1},
      {"picture", FillPicture, walk, 2, 2, {input, sample, steps}},
      {"trace", FillTrace, walk, 2, 2, {input, sample, steps}},
      {"work", FillWork, walk, 2, 2, {input, sample}},
      {"stepper", FillStepper, walk, 2, 2, {input, sample}},
      {"value", FillValue, "NAME", 1, 1},
      {"table", FillTable, "NAME", 1, 1},
      {"figure", FillFigure, "NAME", 1, 1},
      {"machine", FillMachine, ""},
      {"problems", FillProblems, ""},
      {"output", FillOutput, "COMMAND"},
      {"session", FillOutput, "COMMAND"},
  };
  return kinds;
}

absl::StatusOr<RegionArguments> CheckedArguments(const FillKind& kind, const Region& region) {
  if (kind.fill == FillOutput) return RegionArguments();  // The shell splits a command.
  RegionArguments arguments = SplitArguments(region.rest);
  std::string usage = kind.name + " " + kind.words;
  std::size_t known_options = 0;
  for (const FillOption& option : kind.options) {
    usage += " [" + option.name + "=" + option.value + "]";
    known_options += arguments.options.count(option.name);
  }
  if (arguments.words.size() < kind.min_words || arguments.words.size() > kind.max_words ||
      arguments.options.size() > known_options) {
    return BadInput("expected " + usage);
  }
  return arguments;
}

// Whether the region would give away what its readers may not see.
bool GivesAway(const Audience& audience, const FillKind& kind, const RegionArguments& arguments) {
  constexpr std::array kSolutions = {FillListing, FillListings, FillMistakeReason, FillCatalog,
                                     FillPicture, FillTrace,    FillStepper};
  if (std::ranges::find(kSolutions, kind.fill) == kSolutions.end()) return false;
  return audience.HoldsBack(arguments.words[0]) || !audience.MayRead(arguments.words[0]);
}

}  // namespace

absl::StatusOr<const Problem*> FillRequest::NamedProblem() const {
  return FindNamed(subject.problems, arguments.words[0], "problem");
}

absl::StatusOr<FilledPage> FillPage(const std::string& path, const std::string& page,
                                    const Subject& subject, Edition edition, FileMap& made) {
  Gaps gaps;
  std::optional<DocShell> shell;
  const auto fill = [&](const Region& region) -> Filled {
    ASSIGN_OR_RETURN(const FillKind* kind, FindNamed(FillKinds(), region.kind, "kind of marker"));
    ASSIGN_OR_RETURN(RegionArguments arguments, CheckedArguments(*kind, region));
    if (GivesAway(subject.audience, *kind, arguments)) return kLeftOut;
    return kind->fill({path, subject, edition, made, gaps, shell, region, std::move(arguments)});
  };
  ASSIGN_OR_RETURN(std::string text, FillRegions(RelativeLink("../top", path), page, fill,
                                                 edition == Edition::kRepository));
  return FilledPage{std::move(text), gaps};
}

std::string ProgramPath(const Problem& problem, const std::string& name) {
  return kProgramFolder + problem.name + "-" + name + ".cpp";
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
