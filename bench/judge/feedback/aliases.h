// What programs are called in public.
#pragma once

#include <string>
#include <vector>

#include "bench/judge/homework/submissions.h"

namespace digitlab {

// Such as "Program K7Q2M". It follows from the student's name and the teacher's secret, which is
// made on first need and kept in the teacher's home folder.
std::string AliasOf(const Submission& program);

// Names, or aliases. A student's second attempt adds " (2)".
std::vector<std::string> PublicNames(const std::vector<Submission>& programs, bool anonymous);

}  // namespace digitlab
