#include "bench/judge/homework/teams.h"

#include <algorithm>
#include <set>

#include "absl/strings/match.h"
#include "bench/judge/homework/name_kinds.h"

namespace digitlab {
namespace {

// Two students have turned in versions of one assignment.
bool IsShapedLikeSubmitted(const Node* shelf) {
  std::set<std::string> assignments;
  for (const Node& student : shelf->children) {
    for (const Node& task : student.children) {
      if (HasVersionsAt(task, 1) && !assignments.insert(task.label).second) return true;
    }
  }
  return false;
}

std::set<std::string> AssignmentsOn(const Node& shelf) {
  std::set<std::string> assignments;
  for (const Node& student : shelf.children) {
    for (const Node& task : student.children) assignments.insert(task.label);
  }
  return assignments;
}

}  // namespace

bool HasVersionsAt(const Node& node, int depth) {
  if (depth == 0) return node.IsFolder() && VersionNumber(node.label) > 0;
  return std::ranges::any_of(node.children,
                             [&](const Node& child) { return HasVersionsAt(child, depth - 1); });
}

Shelves TeamsShelves(const std::vector<const Node*>& siblings) {
  const bool shaped = std::ranges::count_if(siblings, IsShapedLikeSubmitted) == 1;
  Shelves shelves;
  for (const Node* node : siblings) {
    if (!node->IsFolder() || HasVersionsAt(*node, 1)) continue;
    if (absl::EqualsIgnoreCase(node->Title(), "Working files")) {
      shelves.working = node;
    } else if (absl::EqualsIgnoreCase(node->Title(), "Submitted files") ||
               (shaped && IsShapedLikeSubmitted(node))) {
      shelves.submitted = node;
    }
  }
  if (shelves.submitted == nullptr || siblings.size() != 2) return shelves;
  const Node* other = siblings[siblings[0] == shelves.submitted ? 1 : 0];
  const std::set<std::string> set = AssignmentsOn(*shelves.submitted);
  for (const std::string& task : AssignmentsOn(*other)) {
    if (set.contains(task)) shelves.working = other;
  }
  return shelves;
}

}  // namespace digitlab
