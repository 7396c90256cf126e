// The one writer of batch answers.
#pragma once

#include <string>

#include "common/numbers.h"
#include "common/os/files.h"

namespace digitlab {

// One line, with single spaces. A long one is spelt on every core, and reaches the sink in order.
absl::Status WriteNumbers(const Numbers& numbers, const Sink& sink);
std::string AnswerText(const Numbers& numbers);

// A clean input file: the count on one line, and the numbers on the next.
std::string InputText(const Numbers& numbers);

}  // namespace digitlab
