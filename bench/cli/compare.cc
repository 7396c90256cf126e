#include <algorithm>
#include <set>

#include "approaches/problems.h"
#include "bench/cli/command.h"
#include "bench/cli/output/compare_records.h"
#include "bench/measure/comparison/comparison.h"
#include "bench/measure/programs/program_comparison.h"
#include "bench/measure/results/machine.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/figures/result_figures.h"
#include "plots/tables/comparison_text.h"

namespace digitlab {
namespace {

struct CompareOptions {
  std::string problem;
  std::vector<std::string> programs;
  std::vector<std::uint64_t> sizes;
  std::string shape;
  std::optional<std::uint64_t> seed;
  std::string input;
  std::vector<std::string> approaches;
  bool all = false;
  bool json = false;
  std::string out;
};

// In the ladder's order, and each once.
absl::StatusOr<std::vector<const Approach*>> ApproachesToCompare(const Problem& problem,
                                                                 const CompareOptions& options) {
  for (const std::string& name : options.approaches) {
    RETURN_IF_ERROR(FindApproach(problem, name).status());
  }
  const bool all = options.all || std::ranges::none_of(problem.approaches, &Approach::core);
  std::vector<const Approach*> chosen;
  for (const Approach& approach : problem.approaches) {
    const bool named = std::ranges::count(options.approaches, approach.name) > 0;
    // A whole-process race is on equal terms only among exports, so the others must be asked for.
    const bool usual = approach.core && (options.programs.empty() || approach.export_verdict);
    if (options.approaches.empty() ? all || usual : named) chosen.push_back(&approach);
  }
  return chosen;
}

absl::StatusOr<ComparisonRequest> RequestFrom(const Problem& problem,
                                              const CompareOptions& options) {
  ComparisonRequest request{.seed = options.seed.value_or(1), .input_file = options.input};
  ASSIGN_OR_RETURN(request.approaches, ApproachesToCompare(problem, options));
  if (!options.shape.empty()) {
    ASSIGN_OR_RETURN(request.shape, FindShape(problem, options.shape));
  }
  std::set<std::size_t> sizes(options.sizes.begin(), options.sizes.end());
  if (sizes.empty() && options.programs.empty()) sizes.insert(problem.max_size);
  for (const std::size_t size : sizes) RETURN_IF_ERROR(CheckSizeFlag(problem, size));
  request.sizes.assign(sizes.begin(), sizes.end());
  return request;
}

absl::Status DrawComparison(const ProblemResults& results, const std::filesystem::path& folder) {
  const std::vector<Figure> figures = ComparisonFigures(results, ThisMachine());
  RETURN_IF_ERROR(DrawFigures(figures, folder));
  for (const Figure& figure : figures) {
    Note("drew " + Printable((folder / figure.name).string()) + ".png and .svg");
  }
  return absl::OkStatus();
}

absl::Status CheckAllRight(const ProblemResults& results) {
  const auto any_wrong = [](const auto& rows) {
    return std::ranges::any_of(rows, [](const auto& row) { return !row.failure.empty(); });
  };
  const bool wrong = results.batch ? any_wrong(results.batch->measurements)
                                   : any_wrong(results.interactive->measurements);
  return wrong ? WrongAnswer("not every answer was right") : absl::OkStatus();
}

absl::Status RunCompare(const CompareOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblem(options.problem));
  ASSIGN_OR_RETURN(const ComparisonRequest request, RequestFrom(*problem, options));
  if (!options.out.empty()) RETURN_IF_ERROR(PrepareFolder(options.out));
  ASSIGN_OR_RETURN(const ProblemResults results,
                   options.programs.empty()
                       ? Compare(*problem, request)
                       : ComparePrograms(*problem, request, options.programs, OwnPath()));

  RETURN_IF_ERROR(Print(options.json ? JsonText(ComparisonRecords(results))
                                     : ComparisonText(results, UseColour())));
  if (!options.out.empty()) RETURN_IF_ERROR(DrawComparison(results, options.out));
  return CheckAllRight(results);
}

}  // namespace

Command CompareCommand() {
  auto options = std::make_shared<CompareOptions>();
  return {"compare",
          "Check that the approaches agree, and rank them",
          "digitlab compare bosumflat --size 1000,2000,4000",
          {{"PROBLEM", "", "The problem; see digitlab list", &options->problem, true},
           {"PROGRAM", "", "Your own programs, or folders of them, to race as whole processes",
            &options->programs},
           {"--size", "N[,N...]", "Sizes to compare at (default: the statement's limit)",
            &options->sizes},
           {"--shape", "NAME", "The kind of input; see digitlab list", &options->shape},
           {"--seed", "S", "The same seed gives the same inputs (default: 1)", &options->seed},
           {"--input",
            "FILE",
            "Your own input, or secret",
            &options->input,
            false,
            {"--size", "--shape", "--seed"}},
           {"--approach", "A,B", "These approaches (default: the core ones)", &options->approaches},
           {"--all", "", "Every approach", &options->all, false, {"--approach"}},
           {"--json", "", "Print the results as JSON", &options->json},
           {"--out", "DIR", "Also draw the results, into this folder", &options->out}},
          [options] { return RunCompare(*options); }};
}

}  // namespace digitlab
