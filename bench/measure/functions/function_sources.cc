#include "bench/measure/functions/function_sources.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bench/judge/homework/project.h"
#include "bench/measure/results/machine.h"
#include "common/os/embedded.h"
#include "common/text/kind_words.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr const char* kHarness = "bench/measure/functions/assets/harness";

// A vector approach names its own file, for Highway to include again. In a copy, that is the copy.
void PointHighwayAtItself(SourceText& file) {
  const std::string define = "#define HWY_TARGET_INCLUDE ";
  const std::size_t at = file.text.find(define);
  if (at == std::string::npos) return;
  file.text.replace(at, file.text.find('\n', at) - at, define + '"' + file.name + '"');
}

void AddOurHeaders(Sources& sources) {
  for (std::size_t at = 0; at < sources.files.size(); ++at) {
    for (const std::string& header : LocalImports(sources.files[at].text, Language::kCpp)) {
      const absl::StatusOr<std::string> text = EmbeddedFile(header);
      if (text.ok() && std::ranges::count(sources.files, header, &SourceText::name) == 0)
        sources.files.push_back({header, *text});
    }
  }
}

}  // namespace

absl::StatusOr<Sources> LoadFunctionFile(const std::string& path) {
  if (LanguageOf(path).value_or(Language::kCpp) != Language::kCpp) {
    return BadInput("--approach takes C++ source, and " + Printable(path) +
                    " is not; judge and compare take it as a whole program, without --approach");
  }
  return LoadSources({.path = path,
                      .language = Language::kCpp,
                      .companions = FindCompanions(path, Language::kCpp, false)});
}

absl::StatusOr<Sources> WithHarness(const Problem& problem, Sources sources,
                                    const FunctionBuild& build) {
  PointHighwayAtItself(sources.files.front());
  sources.files.push_back(
      {"digitlab-entry.cpp",
       absl::StrCat("#include \"", kHarness, ".h\"\n#include \"", sources.files.front().name,
                    "\"\n", "digitlab::Adopted digitlab::AdoptedFunction() { return Adopt(::",
                    WordsFor(problem).function,
                    "); }\nconst std::size_t digitlab::kPadding = ", kTextPadding, ";\n")});
  ASSIGN_OR_RETURN(std::string harness, EmbeddedFile(std::string(kHarness) + ".cc"));
  sources.files.push_back({"digitlab-harness.cpp", std::move(harness)});
  AddOurHeaders(sources);

  // A sanitizer's own memory would not fit the sandbox's limit.
  sources.optimisation = OptimisationFlags();
  std::erase_if(sources.optimisation,
                [](const std::string& flag) { return absl::StrContains(flag, "sanitize"); });
  if (build.level) sources.optimisation.push_back(absl::StrCat("-O", *build.level));
  // With -z now, no call pays for looking a library's function up.
  sources.flags = {std::string("-I") + Home::kProgramFromBox, "-Wl,--wrap=main,-z,now"};
  if (build.traced) sources.flags.emplace_back("-DDIGITLAB_TRACING");
  const auto uses_highway = [](const SourceText& file) {
    return absl::StrContains(file.text, "<hwy/");
  };
  if (std::ranges::any_of(sources.files, uses_highway)) sources.flags.emplace_back("-lhwy");
  return sources;
}

}  // namespace digitlab
