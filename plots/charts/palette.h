// One colour and marker for each approach, the same in every figure.
#pragma once

#include <cstddef>
#include <string>

namespace digitlab {

struct Style {
  std::string colour = "#555555";
  int marker = 7;  // A gnuplot point type.
};

inline constexpr const char* kUnchangedColour = "#8A8A8A";

// The colours stay apart for colour-blind readers, and the
// markers tell the approaches apart without them.
Style StyleAt(std::size_t place);

}  // namespace digitlab
