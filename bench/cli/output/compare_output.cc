#include "bench/cli/output/compare_output.h"

#include <algorithm>
#include <iterator>

#include "bench/cli/output/compare_records.h"
#include "bench/cli/output/json_text.h"
#include "bench/measure/results/machine.h"
#include "bench/measure/results/results_file.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/figures/result_figures.h"
#include "plots/tables/comparison_text.h"
#include "plots/tables/prediction_text.h"

namespace digitlab {
namespace {

// A reason may quote an input or a line of code, and a results file is passed round.
void ForgetReasons(auto& kind) {
  if (!kind) return;
  for (auto& row : kind->measurements) {
    if (!row.failure.empty()) row.failure = "wrong";
  }
}

absl::Status SaveAndDraw(ProblemResults problem, const CompareOutput& output) {
  ForgetReasons(problem.batch);
  ForgetReasons(problem.interactive);
  // With the file's rounding, so that `plot` draws the very same figures.
  ASSIGN_OR_RETURN(
      const Results results,
      ParseResults(
          ResultsText({Effort::kQuick, MachineOf(problem), {problem}, true, output.predict}),
          "what was measured"));
  const std::filesystem::path folder = output.folder;
  RETURN_IF_ERROR(SaveResults(results, folder / kResultsFileName));
  Note("saved " + Printable((folder / kResultsFileName).string()) + ", for `digitlab plot`");
  const std::vector<Figure> figures = ResultFigures(results);
  RETURN_IF_ERROR(DrawFigures(figures, folder));
  for (const Figure& figure : figures) {
    Note("drew " + Printable((folder / figure.name).string()) + ".png, .svg and .pdf");
  }
  return absl::OkStatus();
}

bool AnyWrong(const auto& kind) {
  return kind && std::ranges::any_of(kind->measurements,
                                     [](const auto& row) { return !row.failure.empty(); });
}

}  // namespace

absl::Status PrepareToShow(const std::string& problem, const CompareOutput& output) {
  if (output.folder.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(PrepareToSave(std::filesystem::path(output.folder) / kResultsFileName));
  return CheckFigureFiles(output.folder, problem + "-compare");
}

absl::Status ShowComparison(const ProblemResults& results, const CompareOutput& output) {
  // First, since the reader of a pipe may go before the table ends.
  absl::Status drawn = output.folder.empty() ? absl::OkStatus() : SaveAndDraw(results, output);
  if (output.json) {
    std::vector<nlohmann::ordered_json> records = ComparisonRecords(results);
    if (output.predict) {
      std::ranges::move(PredictionRecords(results, *output.predict), std::back_inserter(records));
    }
    RETURN_IF_ERROR(Print(JsonText(records)));
  } else {
    RETURN_IF_ERROR(Print(
        ComparisonText(output.round_sizes_only ? AtRoundSizes(results) : results, UseColour()) +
        (output.predict ? PredictionText(results, *output.predict) : "")));
  }
  if (!drawn.ok()) return drawn;
  const bool wrong = AnyWrong(results.batch) || AnyWrong(results.interactive);
  return wrong ? WrongAnswer("not every answer was right") : absl::OkStatus();
}

}  // namespace digitlab
