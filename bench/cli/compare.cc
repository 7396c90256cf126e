#include <algorithm>
#include <set>

#include "approaches/variants.h"
#include "bench/cli/commands.h"
#include "bench/cli/compare_options.h"
#include "bench/cli/entrants.h"
#include "bench/measure/comparison/comparison.h"
#include "bench/measure/comparison/program_comparison.h"
#include "bench/measure/contenders/recipes.h"
#include "bench/measure/functions/callgrind.h"
#include "bench/measure/results/machine.h"
#include "bench/run/compile/compile_command.h"
#include "bench/task/folder/problem_folder.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Ours in the ladder's order, then the files, and each once.
std::vector<std::string> NamesToCompare(const Problem& problem, const CompareOptions& options) {
  const bool all = options.all || std::ranges::none_of(problem.approaches, &Approach::core);
  // Files alone have nothing to be compared with, so they get the usual approaches too.
  const bool any_named = std::ranges::any_of(
      options.approaches, [&](const std::string& name) { return !NamesAFile(problem, name); });
  const bool as_named = any_named || options.approaches.size() > 1 ||
                        (!options.approaches.empty() && options.ChoosesBuilds());
  std::vector<std::string> names;
  for (const Approach& approach : problem.approaches) {
    // A whole-process race is on equal terms only among exports, so the others must be asked for.
    const bool usual =
        all || (approach.core && (options.programs.empty() || approach.export_verdict));
    if (as_named ? std::ranges::count(options.approaches, approach.name) > 0 : usual)
      names.push_back(approach.name);
  }
  for (const std::string& name : options.approaches) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

absl::Status CheckQuestions(const Problem& problem, const CompareOptions& options, bool files) {
  if (IsVariant(problem) && (options.programs.empty() || !options.approaches.empty())) {
    return BadInput(problem.name +
                    " has no approaches, so only whole programs are compared on it: name them, or "
                    "their folder, after it");
  }
  if ((options.why || options.ChoosesBuilds()) && problem.batch && !options.programs.empty()) {
    return BadInput(
        "--compiler, --flags, --why and --opt look at one function, not a whole program: name your "
        "file in "
        "--approach");
  }
  if (files && problem.batch && !options.programs.empty()) {
    return BadInput(
        "a file in --approach is timed as a function, and a PROGRAM as a whole process: compare "
        "one kind at a time");
  }
  return CheckCompareOptions(options, problem.name, problem.interactive.has_value(),
                             LargestSize(problem, kLargestPrediction));
}

// Below the predicted size, so that the prediction can be checked.
std::set<std::size_t> SizesToPredictFrom(std::uint64_t target) {
  std::set<std::size_t> sizes = {10, 100, 1000, 3000, 10'000, 30'000, 100'000};
  sizes.erase(sizes.lower_bound(target), sizes.end());
  return sizes.size() >= 4 ? sizes : std::set<std::size_t>{target / 8, target / 4, target / 2};
}

absl::StatusOr<ComparisonRequest> RequestFrom(const Problem& problem,
                                              const CompareOptions& options) {
  ComparisonRequest request{.seed = options.seed.value_or(1),
                            .input_file = options.input,
                            .count = options.why,
                            .gauged = !options.output.folder.empty()};
  if (!options.shape.empty()) {
    ASSIGN_OR_RETURN(request.shape, FindShape(problem, options.shape));
  }
  std::set<std::size_t> sizes(options.sizes.begin(), options.sizes.end());
  if (options.output.predict) {
    request.stop_when_slow = sizes.empty();
    if (sizes.empty()) sizes = SizesToPredictFrom(*options.output.predict);
    if (sizes.size() < 3) return BadInput("--predict needs three sizes or more in --size, or none");
  }
  if (sizes.empty() && options.programs.empty()) sizes.insert(problem.max_size);
  for (const std::size_t size : sizes) RETURN_IF_ERROR(CheckSizeFlag(problem, size));
  request.sizes.assign(sizes.begin(), sizes.end());
  return request;
}

absl::StatusOr<ProblemResults> MeasureAsAsked(const Problem& problem, const CompareOptions& options,
                                              const ComparisonRequest& request, bool files) {
  LineupOptions terms;
  if (problem.batch && options.programs.empty()) {
    terms.rebuild_ours = files || options.why || options.ChoosesBuilds();
    ASSIGN_OR_RETURN(terms.recipes,
                     RecipesFrom(options, terms.rebuild_ours ? "g++" : CompilerCommand()));
    terms.rebuild_ours |= !terms.recipes.empty();
  } else if (problem.batch) {
    NoteIfCompilerUnused("g++");
  }
  ASSIGN_OR_RETURN(const auto entrants,
                   FunctionEntrants(problem, NamesToCompare(problem, options), options.anonymous));
  ASSIGN_OR_RETURN(const auto lineup, Lineup::Make(problem, entrants, terms));
  if (!options.programs.empty()) {
    ASSIGN_OR_RETURN(auto programs, ProgramEntrants(options.programs, options.anonymous));
    return ComparePrograms(problem, lineup->All(), request, std::move(programs), OwnPath());
  }
  ASSIGN_OR_RETURN(ProblemResults results, Compare(problem, lineup->All(), request));
  if (terms.rebuild_ours) results.built_by = DescribeRecipes(terms.recipes, FunctionFlags());
  results.in_harness = terms.rebuild_ours;
  return results;
}

absl::Status RunCompare(const CompareOptions& options) {
  if (NamesAFolder(options.problem)) return CompareOnFolder(options);
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(options.problem));
  const bool files = std::ranges::any_of(
      options.approaches, [&](const std::string& name) { return NamesAFile(*problem, name); });
  RETURN_IF_ERROR(CheckQuestions(*problem, options, files));
  ASSIGN_OR_RETURN(const ComparisonRequest request, RequestFrom(*problem, options));
  RETURN_IF_ERROR(PrepareToShow(problem->name, options.output));
  ASSIGN_OR_RETURN(const ProblemResults results, MeasureAsAsked(*problem, options, request, files));
  return ShowComparison(results, options.output);
}

}  // namespace

absl::Status CheckCompareOptions(const CompareOptions& options, const std::string& name,
                                 bool interactive, std::uint64_t largest) {
  if (interactive && (options.why || options.ChoosesBuilds())) {
    return BadInput(std::string("--compiler, --flags, --why and --opt are about time, and a "
                                "strategy is compared by its queries") +
                    (NamesAFolder(options.problem) ? "" : "; explain shows each one"));
  }
  if (std::ranges::any_of(options.levels, [](std::uint64_t level) { return level > 3; }))
    return BadInput("--opt takes levels from 0 to 3, such as 0,2,3");
  if (options.output.predict.value_or(10) < 10 || options.output.predict > largest) {
    return BadInput("--predict for " + name + " runs from 10 to " + WithCommas(largest));
  }
  return options.why ? CallgrindCommand("").status() : absl::OkStatus();
}

absl::StatusOr<std::vector<Recipe>> RecipesFrom(const CompareOptions& options,
                                                const std::string& usual) {
  std::vector<std::string> compilers = options.compilers;
  if (const std::string named = CompilerOtherThan(usual); compilers.empty() && !named.empty()) {
    if (FindCompiler(named).empty()) {
      NoteIfCompilerUnused(usual);
    } else {
      compilers = {named};
    }
  }
  return CombineRecipes(compilers, {options.levels.begin(), options.levels.end()}, options.flags);
}

void AddCompareCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<CompareOptions>();
  CLI::App& command = *app.add_subcommand(
      "compare", "Check that the approaches agree, rank them, and see why one wins");
  command.footer(
      Example("digitlab compare bosumflat --approach mine.cc,sort-fenwick --size 1000,2000,4000"));
  command
      .add_option("PROBLEM", options->problem,
                  "The problem (see digitlab list), a lesson's variant, or a ./folder")
      ->type_name("")
      ->required();
  command
      .add_option("PROGRAM", options->programs,
                  "Your own programs, or folders of them, to race as whole processes")
      ->type_name("");
  AddList(command, "--size", options->sizes,
          "Sizes to compare at (default: the statement's limit; for a folder, up to it)")
      ->type_name("N[,N...]");
  command.add_option("--shape", options->shape, "The kind of input; see digitlab list")
      ->type_name("NAME");
  AddNumber(command, "--seed", options->seed, "The same seed gives the same inputs (default: 1)")
      ->type_name("S");
  command.add_option("--input", options->input, "Your own input, or secret")
      ->type_name("FILE")
      ->excludes("--size", "--shape", "--seed");
  AddList(command, "--approach", options->approaches,
          "These approaches, or your C++ files with solve or play (default: the core ones)")
      ->type_name("A,B");
  command.add_flag("--all", options->all, "Every approach")->excludes("--approach");
  command.add_flag("--why", options->why,
                   "Count instructions, wrongly guessed branches, cache misses and allocations");
  AddList(command, "--opt", options->levels, "Build each at these levels of optimisation")
      ->type_name("0,2,3");
  AddList(command, "--compiler", options->compilers, "Build each with these compilers")
      ->type_name("g++,clang++");
  AddList(command, "--flags", options->flags,
          "Also build each with these flags, such as -march=native; a comma starts another build")
      ->type_name("FLAGS");
  AddNumber(command, "--predict", options->output.predict,
            "Carry the measured growth on to this size")
      ->type_name("N")
      ->excludes("--input");
  command.add_flag("--anonymous", options->anonymous,
                   "Show aliases in place of the names of files and programs");
  command.add_flag("--json", options->output.json, "Print the results as JSON");
  command
      .add_option("--out", options->output.folder, "Also save and draw the results, in this folder")
      ->type_name("DIR");
  AddUnconfined(command);
  command.callback([options, &status] { status = RunCompare(*options); });
}

}  // namespace digitlab
