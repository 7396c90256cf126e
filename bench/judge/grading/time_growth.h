// Where a program's time ran out, and how it grew on the way there.
#pragma once

#include <string>

#include "bench/judge/grading/judgement.h"

namespace digitlab {

// To follow "used more than 1 s of CPU", as " at N = 50,000, after 4 ms at 1,000 and 98 ms at
// 5,000". The judgement must have a `timed_out_size`.
std::string TimeGrowth(const Task& task, const TestPlan& plan, const Judgement& judgement);

}  // namespace digitlab
