// Walks a folder that a program may be changing, and never follows a link out of it.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <functional>

namespace digitlab {

// `name` lies in the open folder `parent`. False ends the walk.
using EntryVisitor = std::function<bool(int parent, const char* name, const struct stat& facts)>;

// Unlocks the folders that it meets. False if the visitor ended it, or they nest absurdly deep.
bool WalkFolder(const std::filesystem::path& folder, const EntryVisitor& visit);

}  // namespace digitlab
