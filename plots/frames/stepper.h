// An explanation as HTML, with buttons and keys to step through it.
#pragma once

#include <string>

#include "plots/frames/explanation.h"

namespace digitlab {

// One element on one line, for a page that has frame.css, stepper.css and stepper.js.
std::string StepperElement(const Explanation& explanation);

// A whole page, which needs no other file.
std::string StepperPage(const Explanation& explanation);

}  // namespace digitlab
