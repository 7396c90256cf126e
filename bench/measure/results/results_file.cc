#include "bench/measure/results/results_file.h"

#include "bench/measure/results/benchmark_output.h"
#include "bench/measure/results/results_check.h"
#include "bench/measure/results/results_json.h"
#include "common/os/files.h"
#include "common/os/own_files.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxResultsBytes = 2 << 20;  // A full run takes a tenth of this.

}  // namespace

std::string ResultsText(const Results& results) { return ResultsToJson(results); }

absl::StatusOr<Results> ParseResults(std::string_view text, const std::string& name) {
  auto results = IsBenchmarkOutput(text) ? ResultsFromBenchmarkOutput(text) : ResultsFromJson(text);
  if (!results.ok()) return BadInput(Printable(name) + " " + Message(results.status()));
  const std::string absurd = FindAbsurdValue(*results);
  if (!absurd.empty()) return BadInput(Printable(name) + " is damaged: " + absurd);
  return results;
}

absl::StatusOr<Results> LoadResults(const std::filesystem::path& file) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(file, kMaxResultsBytes));
  return ParseResults(DecodeText(bytes), file.string());
}

absl::Status PrepareToSave(const std::filesystem::path& file) {
  RETURN_IF_ERROR(PrepareFolder(file.has_parent_path() ? file.parent_path() : "."));
  return CheckReplaceable(file);
}

absl::Status SaveResults(const Results& results, const std::filesystem::path& file) {
  return WriteOwnFile(file, ResultsText(results));
}

}  // namespace digitlab
