#include "bench/cli/output/compare_output.h"

#include <algorithm>
#include <iterator>

#include "bench/cli/output/compare_records.h"
#include "bench/cli/output/json_text.h"
#include "bench/measure/results/machine.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/analysis.h"
#include "plots/figures/result_figures.h"
#include "plots/tables/comparison_text.h"
#include "plots/tables/prediction_text.h"

namespace digitlab {
namespace {

absl::Status DrawComparison(const ProblemResults& results, const CompareOutput& output) {
  const std::filesystem::path folder = output.folder;
  const std::vector<Figure> figures =
      ComparisonFigures(results, MachineOf(results), output.predict);
  RETURN_IF_ERROR(DrawFigures(figures, folder));
  for (const Figure& figure : figures) {
    Note("drew " + Printable((folder / figure.name).string()) + ".png and .svg");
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
  RETURN_IF_ERROR(PrepareFolder(output.folder));
  return CheckFigureFiles(output.folder, problem + "-compare");
}

absl::Status ShowComparison(const ProblemResults& results, const CompareOutput& output) {
  // First, since the reader of a pipe may go before the table ends.
  absl::Status drawn = output.folder.empty() ? absl::OkStatus() : DrawComparison(results, output);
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
