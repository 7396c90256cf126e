// Characters that a web page, a word processor or an old editor leaves in a program.
#pragma once

#include <string>

#include "bench/run/source/source_scan.h"

namespace digitlab {

// Names the first such character in the code, unless the compiler's `error` lies before it. In a
// comment or between quotes they do no harm.
std::string PastedCharacterAdvice(const ScannedSources& code, SourceLine error);

// Python refuses a file that is not UTF-8 and does not say what it is, even for one comment.
std::string PythonEncodingAdvice(const Sources& sources);

}  // namespace digitlab
