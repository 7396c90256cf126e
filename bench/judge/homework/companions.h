// Which files of a project belong to one program.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/judge/homework/source_file.h"

namespace digitlab {

// The files that `program` includes or imports, and the sources that define what its headers
// declare, as paths from its folder. None lies outside that folder, or is a program itself.
// With `whole_folder`, every C or C++ source there that has no main() belongs to it too.
std::vector<std::filesystem::path> FindCompanions(const std::filesystem::path& program,
                                                  Language language, bool whole_folder);

}  // namespace digitlab
