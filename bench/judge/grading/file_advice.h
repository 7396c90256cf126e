// A file that a program opens under a name that only its author's computer knows.
#pragma once

#include <string>

#include "bench/judge/grading/trial.h"
#include "bench/run/source/source_scan.h"

namespace digitlab {

// Each names the line, the file that it opens and the right one. It is empty unless the way in
// which the program failed bears that out.
std::string BatchFileAdvice(const ScannedSources& code, const Task& task, const Outcome& outcome);
std::string GameFileAdvice(const ScannedSources& code, const Outcome& outcome);

}  // namespace digitlab
