#include "bench/measure/contenders/recipes.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bench/run/compile/build.h"
#include "bench/run/compile/compile_command.h"
#include "bench/run/sandbox/run.h"
#include "common/os/parallel.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::vector<std::string> EachOnce(const std::vector<std::string>& words) {
  std::vector<std::string> different;
  for (std::string word : words) {
    absl::RemoveExtraAsciiWhitespace(&word);
    if (std::ranges::count(different, word) == 0) different.push_back(word);
  }
  return different;
}

absl::Status CheckCompiler(const std::string& compiler) {
  if (compiler.empty()) return BadInput("--compiler takes names, such as g++,clang++");
  if (!FindCompiler(compiler).empty()) return absl::OkStatus();
  return EnvironmentFailure("the compiler " + Printable(compiler) +
                            " is not installed under /usr, which is all that the sandbox shows");
}

absl::Status CheckFlags(const std::string& flags) {
  if (absl::StrContains(flags, "-fsanitize="))
    return BadInput("a race cannot run under a sanitizer; `judge` uses them to explain a crash");
  if (flags.empty() || (flags.starts_with('-') && Printable(flags, 100) == flags))
    return absl::OkStatus();
  return BadInput(
      "--flags takes up to 100 characters of a compiler's flags, such as -march=native, not '" +
      Printable(flags, 100) + "'");
}

std::string CompilerOf(const Recipe& recipe) {
  return recipe.compiler.empty() ? ToolFor(Language::kCpp) : recipe.compiler;
}

std::string WithVersion(const std::string& compiler) {
  // Newer ones of g++ give only the first number to the second flag, and clang++ ignores the first.
  const auto asked = RunProcess({{FindCompiler(compiler), "-dumpfullversion", "-dumpversion"}});
  const std::string version(absl::StripAsciiWhitespace(asked.ok() ? asked->output : ""));
  const std::string name = std::filesystem::path(compiler).filename();
  return version.empty() ? name : name + " " + Printable(version, 20);
}

absl::Status TryRecipe(const Sandbox& sandbox, const Recipe& recipe) {
  Sources sources = OurSource(Language::kCpp,
                              "#include <string>\nint main(int count, char**) { return "
                              "std::string(99 + count, 'x').empty(); }");
  sources.recipe = recipe;
  sources.optimisation = {};
  ASSIGN_OR_RETURN(const Built built, Build(sandbox, sources));
  const std::string name =
      Printable(CompilerOf(recipe) + " " + absl::StrJoin(RecipeFlags(recipe), " "));
  if (absl::StrContains(built.log, "undefined reference"))
    return BadInput(
        absl::StrCat(absl::StripAsciiWhitespace(name),
                     " does not link C++; name a C++ compiler, such as g++ or clang++"));
  if (!built.failure.empty()) {
    return BadInput(absl::StrCat(absl::StripAsciiWhitespace(name), " builds no C++ program: ",
                                 Printable(built.log.substr(0, built.log.find('\n')))));
  }
  ASSIGN_OR_RETURN(const RunResult run, RunProgram(sandbox, built.home, {built.command}));
  if (run.Succeeded()) return absl::OkStatus();
  return BadInput(
      absl::StrCat("what ", absl::StripAsciiWhitespace(name), " builds does not run here"));
}

}  // namespace

absl::StatusOr<std::vector<Recipe>> CombineRecipes(const std::vector<std::string>& compilers,
                                                   const std::set<int>& levels,
                                                   const std::vector<std::string>& flags) {
  std::vector<Recipe> recipes(1);
  const auto vary = [&](const auto& values, auto member, auto name_of) {
    if (values.empty()) return;
    for (const Recipe& so_far : std::exchange(recipes, {})) {
      for (const auto& value : values) {
        Recipe& recipe = recipes.emplace_back(so_far);
        recipe.*member = value;
        if (const std::string& name = name_of(value); values.size() > 1 && !name.empty())
          recipe.suffix += " " + name;
      }
    }
  };
  std::vector<std::string> flag_sets = flags;
  if (!flags.empty()) flag_sets.insert(flag_sets.begin(), "");
  flag_sets = EachOnce(flag_sets);
  const std::vector<std::string> names = EachOnce(compilers);
  for (const std::string& name : names) RETURN_IF_ERROR(CheckCompiler(name));
  for (const std::string& set : flag_sets) RETURN_IF_ERROR(CheckFlags(set));
  vary(names, &Recipe::compiler, std::identity());
  vary(levels, &Recipe::level, [](int level) { return absl::StrCat("-O", level); });
  vary(flag_sets, &Recipe::flags, std::identity());
  if (recipes.size() > kMaxRecipes) {
    return BadInput(absl::StrCat("that is ", recipes.size(), " ways to build each source, and ",
                                 kMaxRecipes, " are the most"));
  }
  std::erase(recipes, Recipe());
  return recipes;
}

absl::Status TryRecipes(const Sandbox& sandbox, const std::vector<Recipe>& recipes) {
  return ForEachInParallel(recipes.size(), [&](std::size_t at) {
    const bool doubtful = !recipes[at].compiler.empty() || recipes[at].flags;
    return doubtful ? TryRecipe(sandbox, recipes[at]) : absl::OkStatus();
  });
}

BuiltBy DescribeRecipes(const std::vector<Recipe>& recipes, std::vector<std::string> usual_flags) {
  const Recipe first = recipes.empty() ? Recipe() : recipes.front();
  std::vector<std::string> compilers = {CompilerOf(first)};
  std::ranges::transform(recipes, std::back_inserter(compilers), CompilerOf);
  compilers = EachOnce(compilers);
  for (std::string& compiler : compilers) compiler = WithVersion(compiler);
  if (first.level) {
    std::erase_if(usual_flags, [](const std::string& flag) { return flag.starts_with("-O"); });
    if (first.level == recipes.back().level)
      usual_flags.insert(usual_flags.begin(), absl::StrCat("-O", *first.level));
  }
  if (recipes.size() > 1 && (first.flags || first.level != recipes.back().level))
    usual_flags.emplace_back("and the flags shown");
  return {absl::StrJoin(compilers, " and "), absl::StrJoin(usual_flags, " ")};
}

}  // namespace digitlab
