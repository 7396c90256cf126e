// An input that is small enough to draw, as a person types it: numbers with no count, or a secret.
#pragma once

#include <string>

#include "common/model/status.h"
#include "common/problem.h"

namespace digitlab {

absl::StatusOr<Numbers> ReadTyped(const Problem& problem, const std::string& typed);
std::string TypedText(const Problem& problem, const Numbers& input);

}  // namespace digitlab
