#include "bench/measure/results/results_file.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/measure/results/benchmark_output.h"
#include "bench/measure/results/results_check.h"
#include "common/os/embedded.h"
#include "common/os/own_files.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxResultsBytes = 8 << 20;  // A full run takes 200 kB.

// What was asked, without what was found. The old source may be gone, and the run not repeatable.
std::set<std::string> QuestionsOf(const Results& results) {
  const Machine& machine = results.machine;
  std::set<std::string> questions = {machine.compiler + machine.flags + machine.commit};
  for (const ProblemResults& problem : results.problems) {
    for (const ListedApproach& listed : problem.ladder)
      questions.insert(listed.name + listed.source);
    const auto add = [&](const auto& row) {
      questions.insert(absl::StrCat(row.name, " ", row.size, " ", problem.shapes.front()));
    };
    if (problem.batch) std::ranges::for_each(problem.batch->measurements, add);
    if (problem.interactive) std::ranges::for_each(problem.interactive->measurements, add);
  }
  return questions;
}

std::string WhatWouldBeLost(const Results& old, const Results& fresh) {
  for (const ProblemResults& problem : old.problems) {
    if (std::ranges::count(fresh.problems, problem.name, &ProblemResults::name) == 0) {
      return "has results for " + problem.name;
    }
  }
  if (old.comparison != fresh.comparison)
    return old.comparison ? "is from compare" : "is from bench";
  if (old.comparison && !std::ranges::includes(QuestionsOf(fresh), QuestionsOf(old)))
    return "is from another race";
  if (old.effort > fresh.effort) return "is from a longer run";
  return old.machine.cpu == fresh.machine.cpu ? "" : "is from another machine";
}

}  // namespace

absl::StatusOr<Results> ParseResults(std::string_view text, const std::string& name) {
  auto results = IsBenchmarkOutput(text) ? ResultsFromBenchmarkOutput(text) : ResultsFromJson(text);
  if (!results.ok()) return BadInput(Printable(name) + " " + Message(results.status()));
  const std::string absurd = FindAbsurdValue(*results);
  if (!absurd.empty()) return BadInput(Printable(name) + " is damaged: " + absurd);
  return results;
}

absl::StatusOr<Results> LoadResults(const std::filesystem::path& file) {
  ASSIGN_OR_RETURN(const std::string text, ReadTextFile(file, kMaxResultsBytes));
  return ParseResults(text, file.string());
}

absl::StatusOr<Results> CommittedResults() {
  ASSIGN_OR_RETURN(const std::string text, EmbeddedFile("docs/figures/results.json"));
  return ParseResults(text, "the results built into digitlab");
}

absl::Status PrepareToSave(const std::filesystem::path& file) {
  RETURN_IF_ERROR(PrepareFolder(file.has_parent_path() ? file.parent_path() : "."));
  return CheckWritable(file);
}

absl::Status SaveResults(const Results& results, const std::filesystem::path& file) {
  std::error_code absent;
  const auto old = is_regular_file(file, absent) ? LoadResults(file) : absl::NotFoundError("");
  return SaveFile(file, ResultsText(results), old.ok() ? WhatWouldBeLost(*old, results) : "");
}

}  // namespace digitlab
