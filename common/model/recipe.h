// One way to build a source, in an experiment. What is not set stays as usual.
#pragma once

#include <optional>
#include <string>

namespace digitlab {

struct Recipe {
  std::string compiler;              // As it was given.
  std::optional<int> level;          // Of optimisation.
  std::optional<std::string> flags;  // Empty for the build that other flags are raced against.
  std::string suffix;                // Ends a contender's name, with what tells the recipes apart.

  bool operator==(const Recipe&) const = default;
  bool IsUsual() const { return *this == Recipe(); }
};

}  // namespace digitlab
