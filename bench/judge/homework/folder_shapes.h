// Whether a folder holds one person's work, or a group's.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "bench/judge/homework/download.h"

namespace digitlab {

// Whether a title names somebody on the class list.
using IsListed = std::function<bool(const std::string& title)>;

// What a teacher or a tool keeps beside the homework.
bool IsNobodys(const Node& node);

// The entries that are somebody's.
std::vector<const Node*> WorkIn(const Node& folder);

// The folder, and each below it for as long as there is just one.
std::vector<const Node*> Wrappers(const Node& folder);

// Whether a whole download is one person's project.
bool IsOneProject(const Node& top, const IsListed& listed);

struct Siblings {
  std::set<const Node*> groups;
  bool mostly_groups = false;
  bool mostly_single = false;  // Most hold one program, and so are most likely one person each.
  std::set<std::string> assignments;
};

// Judges each folder by the others: a layout is the same for a whole class.
Siblings CompareSiblings(const std::vector<const Node*>& entries, const IsListed& listed);

}  // namespace digitlab
