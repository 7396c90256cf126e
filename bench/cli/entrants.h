// Reads the files and programs that a command line enters, and gives each the name that is shown.
#pragma once

#include <string>
#include <vector>

#include "bench/measure/contenders/lineup.h"

namespace digitlab {

inline constexpr std::size_t kMaxFunctionFiles = 40;

// Whether this word of --approach is meant as a file.
bool NamesAFile(const Problem& problem, const std::string& name);

// For the words of --approach, in their order. Aliases are sorted, since the order of the real
// names would give those away.
absl::StatusOr<std::vector<Entrant>> FunctionEntrants(const Problem& problem,
                                                      const std::vector<std::string>& words,
                                                      bool anonymous = false);

// For programs or folders, as `judge` takes them.
absl::StatusOr<std::vector<NamedSources>> ProgramEntrants(const std::vector<std::string>& arguments,
                                                          bool anonymous);

}  // namespace digitlab
