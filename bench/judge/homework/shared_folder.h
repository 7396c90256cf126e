// Names the entries of a folder that students share, such as "9A - Student A - tema.cpp".
#pragma once

#include <set>
#include <string>
#include <vector>

#include "bench/judge/homework/folder_shapes.h"
#include "bench/judge/homework/platform_names.h"

namespace digitlab {

struct SharedFolderOwners {
  Owners owners;
  std::set<const Node*> attached;  // These go with a program that has another title.
  std::set<std::string> assignments;
};

// A student is the parts of a title that vary. Two programs, or two folders, with different titles
// are never one student's. A header, a draft or a picture goes with the one program that it names.
SharedFolderOwners OwnersByTitle(const std::vector<const Node*>& entries, const IsListed& listed);

}  // namespace digitlab
