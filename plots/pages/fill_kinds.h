// The kinds of region, for fill.cc. Each is given as many words as its usage there allows.
#pragma once

#include <optional>
#include <string>

#include "plots/pages/doc_shell.h"
#include "plots/pages/fill.h"
#include "plots/pages/regions.h"

namespace digitlab {

struct FillRequest {
  const std::string& path;
  const Subject& subject;
  Edition edition;
  FileMap& made;
  Gaps& gaps;
  std::optional<DocShell>& shell;  // One for the page, made when first needed.
  const Region& region;
  RegionArguments arguments;

  // The problem that the first word names.
  absl::StatusOr<const Problem*> NamedProblem() const;
};

using Filled = absl::StatusOr<std::string>;

std::string SummarySentence(const Problem& problem);

// fill_code.cc
// To follow the name of a source file. Empty unless its approach comes as a whole program.
std::string WholeProgramLink(const Subject& subject, const std::string& page_path,
                             const std::string& file);
Filled FillListing(const FillRequest& request);
Filled FillListings(const FillRequest& request);
Filled FillMistake(const FillRequest& request);
Filled FillMistakeReason(const FillRequest& request);
Filled FillCatalog(const FillRequest& request);
Filled FillStatement(const FillRequest& request);
Filled FillSamples(const FillRequest& request);
Filled FillSubtasks(const FillRequest& request);
Filled FillDownloads(const FillRequest& request);
Filled FillOutput(const FillRequest& request);

// fill_steps.cc
Filled FillPicture(const FillRequest& request);
Filled FillTrace(const FillRequest& request);
Filled FillWork(const FillRequest& request);
Filled FillStepper(const FillRequest& request);

// fill_results.cc
Filled FillValue(const FillRequest& request);
Filled FillTable(const FillRequest& request);
Filled FillFigure(const FillRequest& request);
Filled FillMachine(const FillRequest& request);
Filled FillProblems(const FillRequest& request);

}  // namespace digitlab
