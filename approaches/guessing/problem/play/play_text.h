// What `play` prints between the prompts.
#pragma once

#include <string>

#include "approaches/guessing/problem/knowledge.h"

namespace digitlab::guessing {

// What one reply has ruled out, and what is left.
std::string ProgressText(const Knowledge& before, const Knowledge& after);

// How each strategy does on this secret. `own_queries` adds a row for a person who found it.
std::string ScoreboardText(const Problem& problem, const std::string& secret,
                           std::optional<std::size_t> own_queries);

}  // namespace digitlab::guessing
