#include "bench/measure/functions/function_sources.h"

#include <algorithm>
#include <functional>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bench/measure/results/machine.h"
#include "bench/run/compile/precompiled.h"
#include "common/os/embedded.h"
#include "common/os/files.h"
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

// Adds each header that the files include and lack, and those that it includes, if `find` has it.
void AddHeaders(Sources& sources,
                const std::function<absl::StatusOr<std::string>(const std::string&)>& find) {
  for (std::size_t at = 0; at < sources.files.size(); ++at) {
    const std::filesystem::path folder =
        std::filesystem::path(sources.files[at].name).parent_path();
    for (const std::string& import : LocalImports(sources.files[at].text, Language::kCpp)) {
      // In the compiler's order: beside the file that includes it, then from the top.
      for (const std::string& name : {(folder / import).lexically_normal().string(), import}) {
        if (std::ranges::count(sources.files, name, &SourceText::name) > 0) break;
        const absl::StatusOr<std::string> text = find(name);
        if (!text.ok()) continue;
        sources.files.push_back({name, *text});
        break;
      }
    }
  }
}

// A header by its path in a tree like ours: the copy that is nearest to `folder`, or else our own.
// Nothing else outside the folder is read, since the file may be a student's.
absl::StatusOr<std::string> NearestHeader(const std::filesystem::path& name,
                                          const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> places;
  if (IsHeader(name) && name == name.lexically_normal()) {
    if (IsWithin(name, "approaches")) places = {folder / name, folder / name.filename()};
    for (auto top = folder; IsWithin(name, "approaches") || IsWithin(name, "common");
         top = top.parent_path()) {
      places.push_back(top / name);
      if (top == top.root_path()) break;
    }
  }
  for (const std::filesystem::path& place : places) {
    std::error_code error;
    if (is_regular_file(place, error) && canonical(place, error) == place) return ReadSource(place);
  }
  return EmbeddedFile(name);
}

Sources AsOursAreBuilt(Sources sources, const FunctionBuild& build) {
  AddHeaders(sources, [](const std::string& name) { return EmbeddedFile(name); });
  sources.optimisation = FunctionFlags();
  sources.recipe = build.recipe;
  // After the library's folders, so that no file of a person's stands in for one of its headers.
  sources.flags = {"-idirafter", Home::kProgramFromBox};
  if (build.traced) sources.flags.emplace_back("-DDIGITLAB_TRACING");
  return sources;
}

}  // namespace

std::vector<std::string> FunctionFlags() {
  // A sanitizer's own memory would not fit the sandbox's limit.
  std::vector<std::string> flags = OptimisationFlags();
  std::erase_if(flags, [](const std::string& flag) { return absl::StrContains(flag, "sanitize"); });
  return flags;
}

void AddNearestHeaders(Sources& sources, const std::filesystem::path& file) {
  const std::filesystem::path folder = canonical(absolute(file).parent_path());
  AddHeaders(sources, [&](const std::string& name) { return NearestHeader(name, folder); });
}

absl::StatusOr<Harness> Harness::Make(const Sandbox& sandbox, const FunctionBuild& build) {
  ASSIGN_OR_RETURN(std::string text, EmbeddedFile(std::string(kHarness) + ".cc"));
  Sources sources = AsOursAreBuilt(OurSource(Language::kCpp, std::move(text)), build);
  sources.flags.emplace_back("-c");
  ASSIGN_OR_RETURN(const Built built, Build(sandbox, std::move(sources)));
  if (!built.failure.empty())
    return EnvironmentFailure("cannot build the timing harness here: " + built.failure);
  Harness harness;
  harness.build_ = build;
  ASSIGN_OR_RETURN(harness.object_,
                   ReadFile(built.home.ProgramFolder() / kProgramStem, kMaxExecutableBytes));
  return harness;
}

Sources Harness::Around(const Problem& problem, Sources sources) const {
  PointHighwayAtItself(sources.files.front());
  // It can be taken ready parsed only if it comes first.
  const char* library =
      OpensWithWholeLibrary(sources.files.front().text) ? kIncludeWholeLibrary : "";
  sources.files.push_back(
      {"digitlab-entry.cpp",
       absl::StrCat(library, "#include \"", kHarness, ".h\"\n#include \"",
                    sources.files.front().name, "\"\n",
                    "digitlab::Adopted digitlab::AdoptedFunction() { return Adopt(::",
                    WordsFor(problem).function,
                    "); }\nconst std::size_t digitlab::kPadding = ", kTextPadding, ";\n")});
  sources = AsOursAreBuilt(std::move(sources), build_);
  sources.objects = {{"digitlab-harness.o", object_}};
  // With -z now, no call pays for looking a library's function up.
  sources.flags.emplace_back("-Wl,--wrap=main,-z,now");
  const auto uses_highway = [](const SourceText& file) {
    return absl::StrContains(file.text, "<hwy/");
  };
  if (std::ranges::any_of(sources.files, uses_highway)) {
    sources.flags.emplace_back("-lhwy");
    // Highway 1.0 stops with an error if -march brings the newest AVX-512, and this is not said.
    if (absl::StrContains(build_.recipe.flags.value_or(""), "-march"))
      sources.flags.emplace_back("-DHWY_WANT_AVX3_DL");
  }
  return sources;
}

}  // namespace digitlab
