// What only a full run measures, taken from the results that are built into the program.
#pragma once

#include <string>

#include "plots/pages/fill.h"

namespace digitlab {

// FillPage, except that a section which quotes more than the run measured takes all of its figures
// from `subject.committed`, and says so. No table, and no sentence, then mixes two machines.
absl::StatusOr<FilledPage> FillPageOrBorrow(const std::string& path, const std::string& page,
                                            const Subject& subject, Edition edition, FileMap& made);

}  // namespace digitlab
