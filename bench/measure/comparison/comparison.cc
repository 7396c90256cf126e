#include "bench/measure/comparison/comparison.h"

#include <algorithm>
#include <filesystem>

#include "bench/measure/comparison/kinds.h"
#include "bench/measure/contenders/input_pool.h"
#include "bench/measure/results/blank_results.h"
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

const Shape& Comparison::ChosenShape() const {
  return request.shape != nullptr ? *request.shape : problem.shapes.front();
}

ProblemResults Comparison::Blank() const {
  const std::string file = request.input_file == "-"
                               ? "standard input"
                               : std::filesystem::path(request.input_file).filename().string();
  ProblemResults results = BlankResults(problem);
  results.shapes = {file.empty() ? ChosenShape().name : Printable(file)};
  for (const Contender* contender : contenders) {
    auto listed = std::ranges::find(results.ladder, contender->Name(), &ListedApproach::name);
    const Approach& billed = contender->Billed().approach;
    if (listed == results.ladder.end())
      listed = results.ladder.insert(
          listed, {.name = billed.name, .core = billed.core, .cost = billed.cost});
    // The commit tells whether ours have changed.
    if (!contender->Billed().ours) listed->source = contender->Checksum();
  }
  return results;
}

Contenders Comparison::MeantFor(std::size_t size) const {
  Contenders able;
  for (Contender* contender : contenders) {
    if (size <= contender->MaxSize()) {
      able.push_back(contender);
      continue;
    }
    Note("note: " + contender->Name() + " is left out at " + problem.size_name + " = " +
         WithCommas(size) + ": it is meant for up to " + WithCommas(contender->MaxSize()));
  }
  return able;
}

absl::Status Comparison::CheckSizes() const {
  if (contenders.empty()) return absl::OkStatus();
  const Contender* widest = std::ranges::max(contenders, {}, &Contender::MaxSize);
  return CheckSize(problem, widest->Billed().approach, request.sizes.front());
}

Fixtures Comparison::Games() const {
  const bool every_shape = request.shape == nullptr && given.empty();
  return {.shape = &ChosenShape(),
          .seed = request.seed,
          .games = 2000,
          .games_per_shape = every_shape ? 10 : 0,
          .adversary = true,
          .secret = SecretText(given)};
}

absl::StatusOr<ProblemResults> Compare(const Problem& problem, const Contenders& contenders,
                                       const ComparisonRequest& request) {
  Comparison comparison{problem, contenders, request};
  if (!request.input_file.empty()) {
    ASSIGN_OR_RETURN(comparison.given, (problem.batch ? ReadInputToTime : ReadOneSecret)(
                                           problem, request.input_file));
    comparison.request.sizes = {comparison.given.size()};
  }
  RETURN_IF_ERROR(comparison.CheckSizes());
  return problem.batch ? CompareTimes(comparison) : CompareGames(comparison, comparison.Games());
}

}  // namespace digitlab
