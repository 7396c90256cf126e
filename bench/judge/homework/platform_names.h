// Reads whose a file is from the number that a school's platform gave it.
#pragma once

#include <map>
#include <string>

#include "bench/judge/homework/download.h"

namespace digitlab {

struct Owner {
  std::string student;
  std::string own_name = {};  // What the student called the file.
  std::string number = {};    // The platform's, which tells namesakes apart.
};

using Owners = std::map<const Node*, Owner>;

// Those of a folder's entries that Moodle or Canvas named.
Owners PlatformOwners(const Node& folder);

}  // namespace digitlab
