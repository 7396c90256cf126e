#include "bench/run/compile/compile_command.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "absl/strings/str_split.h"
#include "bench/run/compile/suspects.h"

namespace digitlab {

const char* ToolFor(Language language) {
  constexpr std::array kTools = {"g++", "gcc", "python3", "", "fpc"};
  return kTools.at(static_cast<std::size_t>(language));
}

std::string ToolPath(Language language) { return FindSystemTool(ToolFor(language)).value_or(""); }

std::string FindCompiler(const std::string& given) {
  std::string path =
      given.find('/') == std::string::npos ? FindSystemTool(given).value_or("") : given;
  const auto is_shown = [](const std::filesystem::path& file) {
    return IsWithin(file, "/usr") || IsWithin(file, "/bin") || IsWithin(file, ToolsPrefix());
  };
  std::error_code error;
  const bool runs =
      std::filesystem::is_regular_file(path, error) && access(path.c_str(), X_OK) == 0;
  return runs && is_shown(path) && is_shown(std::filesystem::canonical(path, error)) ? path : "";
}

std::vector<std::string> RecipeFlags(const Recipe& recipe) {
  std::vector<std::string> flags =
      absl::StrSplit(recipe.flags.value_or(""), ' ', absl::SkipEmpty());
  if (recipe.level) flags.insert(flags.begin(), "-O" + std::to_string(*recipe.level));
  return flags;
}

std::vector<std::string> CompilerAndFlags(const Sources& sources, bool sanitize) {
  // It is g++'s sanitizers and warnings that we know how to read.
  const bool chosen = !sources.recipe.compiler.empty() && !sanitize;
  std::vector<std::string> command = {
      chosen ? FindCompiler(sources.recipe.compiler) : ToolPath(sources.language), "-DONLINE_JUDGE",
      "-fmax-errors=5", "-fsigned-char", "-pthread"};
  const auto add = [&](const std::vector<std::string>& flags) {
    std::ranges::copy(flags, std::back_inserter(command));
  };
  // From gcc 14 on, old C such as a call with no declaration is an error. Earlier ones ignore this.
  if (sources.language == Language::kC) add({"-fpermissive"});
  if (sanitize) {
    // Only the checks for what can crash a program, or a harmless overflow would take the blame.
    add({"-w", "-g", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all",
         "-fsanitize=address,bounds,integer-divide-by-zero,null,return,vla-bound"});
    return command;
  }
  add(sources.optimisation);
  add(RecipeFlags(sources.recipe));  // The last -O counts.
  add(chosen ? std::vector<std::string>{"-w", "-Wno-narrowing"} : WarningFlags());
  return command;
}

std::vector<const SourceText*> UnitsOf(const Sources& sources) {
  std::vector<const SourceText*> units;
  for (const SourceText& file : sources.files) {
    const bool included = std::ranges::any_of(sources.files, [&](const SourceText& other) {
      return std::ranges::count(LocalImports(other.text, sources.language), file.name) > 0;
    });
    if (!included && !IsHeader(file.name)) units.push_back(&file);
  }
  return units;
}

std::vector<std::string> CompileCommand(const Sources& sources, bool sanitize) {
  std::vector<std::string> command = CompilerAndFlags(sources, sanitize);
  for (const SourceText* unit : UnitsOf(sources)) {
    command.insert(command.end(), {"-x", sources.language == Language::kC ? "c" : "c++",
                                   Home::kProgramFromBox + unit->name});
  }
  for (const SourceText& object : sources.objects)
    command.insert(command.end(), {"-x", "none", Home::kProgramFromBox + object.name});
  std::ranges::copy(sources.flags, std::back_inserter(command));
  command.insert(command.end(), {"-lm", "-o", kProgramStem});
  return command;
}

RunLimits CompilerLimits(double cpu_seconds) {
  return {.cpu_seconds = cpu_seconds,
          .asleep_seconds = cpu_seconds / 4,
          .memory_bytes = std::size_t{1500} << 20U,
          .stack_bytes = std::size_t{64} << 20U,
          .file_bytes = kMaxExecutableBytes};
}

}  // namespace digitlab
