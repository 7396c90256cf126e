// What a built-in problem's write-up offers a student who is stuck.
#pragma once

#include <string>
#include <vector>

#include "common/problem.h"

namespace digitlab::classroom {

// In Markdown, the gentlest first. They lead to the problem's default export.
std::vector<std::string> HintsOf(const Problem& problem);

// From the top of the site: the approach's own page if it has one, or else the problem's.
std::string PageOf(const Problem& problem, const std::string& approach);

}  // namespace digitlab::classroom
