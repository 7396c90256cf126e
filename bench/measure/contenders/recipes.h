// The ways of building that an experiment asks for.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "bench/run/sandbox/sandbox.h"
#include "common/model/results.h"

namespace digitlab {

inline constexpr std::size_t kMaxRecipes = 16;

// Each compiler at each level, with each set of flags and with none. None, if nothing is asked for.
absl::StatusOr<std::vector<Recipe>> CombineRecipes(const std::vector<std::string>& compilers,
                                                   const std::set<int>& levels,
                                                   const std::vector<std::string>& flags);

// So that nobody's program is blamed for a flag that the compiler refuses, or this CPU cannot run.
absl::Status TryRecipes(const Sandbox& sandbox, const std::vector<Recipe>& recipes);

// The compilers with their versions, and the flags that all the recipes share.
BuiltBy DescribeRecipes(const std::vector<Recipe>& recipes, std::vector<std::string> usual_flags);

}  // namespace digitlab
