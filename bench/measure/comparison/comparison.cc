#include "bench/measure/comparison/comparison.h"

#include <algorithm>
#include <filesystem>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/results/blank_results.h"
#include "bench/measure/timing/input_pool.h"
#include "common/io/number_reader.h"
#include "common/io/secret_reader.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::StatusOr<Numbers> ReadInputToTime(const Problem& problem, const std::string& file) {
  ASSIGN_OR_RETURN(ParsedInput parsed, ReadNumbersFile(file, problem.batch->relaxed));
  if (!parsed.note.empty()) Note(parsed.note);
  if (parsed.numbers.size() < kNumbersInPool) {
    Note("note: a CPU learns the branches of one small input, so these times may be flattering");
  }
  return std::move(parsed.numbers);
}

absl::StatusOr<Numbers> ReadOneSecret(const Problem& problem, const std::string& file) {
  ASSIGN_OR_RETURN(const std::string secret, ReadSecret(problem, file));
  return ParseSecret(problem, secret);
}

}  // namespace

const Shape& ShapeCompared(const Problem& problem, const ComparisonRequest& request) {
  return request.shape != nullptr ? *request.shape : problem.shapes.front();
}

ProblemResults BlankComparison(const Problem& problem, const ComparisonRequest& request) {
  const std::string file = request.input_file == "-"
                               ? "standard input"
                               : std::filesystem::path(request.input_file).filename().string();
  ProblemResults results = BlankResults(problem);
  results.shapes = {file.empty() ? ShapeCompared(problem, request).name : Printable(file)};
  return results;
}

std::vector<const Approach*> MeantFor(const Problem& problem, const ComparisonRequest& request,
                                      std::size_t size) {
  std::vector<const Approach*> able;
  for (const Approach* approach : request.approaches) {
    if (size <= approach->max_size) {
      able.push_back(approach);
      continue;
    }
    Note("note: " + approach->name + " is left out at " + problem.size_name + " = " +
         WithCommas(size) + ": it is meant for up to " + WithCommas(approach->max_size));
  }
  return able;
}

absl::StatusOr<ProblemResults> Compare(const Problem& problem, const ComparisonRequest& request) {
  const auto [read, compare] = problem.batch ? std::pair(&ReadInputToTime, &CompareTimes)
                                             : std::pair(&ReadOneSecret, &CompareGames);
  ComparisonRequest ready = request;
  if (!ready.input_file.empty() && ready.given.empty()) {
    ASSIGN_OR_RETURN(ready.given, read(problem, ready.input_file));
  }
  if (!ready.given.empty()) ready.sizes = {ready.given.size()};
  RETURN_IF_ERROR(CheckSize(problem, *std::ranges::max(ready.approaches, {}, &Approach::max_size),
                            ready.sizes.front()));
  return compare(problem, ready);
}

}  // namespace digitlab
