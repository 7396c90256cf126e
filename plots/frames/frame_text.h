// Frames as text, for a terminal or a code block.
#pragma once

#include <cstddef>
#include <string>

#include "plots/frames/explanation.h"

namespace digitlab {

struct TextStyle {
  std::size_t width = 80;
  bool colour = false;  // Only ever on top of the marks, which say the same.
};

// The title, the input and the key to the marks.
std::string HeadingText(const Explanation& explanation, const TextStyle& style);

// One step, counted from 0, with two approaches side by side.
std::string StepText(const Explanation& explanation, std::size_t step, const TextStyle& style);

// What each approach took in all, and the conclusion.
std::string TotalsText(const Explanation& explanation, const TextStyle& style);

}  // namespace digitlab
