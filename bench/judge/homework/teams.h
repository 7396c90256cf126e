// Teams has SHELF/STUDENT/ASSIGNMENT/, on two shelves: what was turned in, by version, and the
// rest.
#pragma once

#include <vector>

#include "bench/judge/homework/download.h"

namespace digitlab {

struct Shelves {
  const Node* submitted = nullptr;
  const Node* working = nullptr;

  bool Any() const { return submitted != nullptr || working != nullptr; }
};

// By their English names or, in another language, by their shape.
Shelves TeamsShelves(const std::vector<const Node*>& siblings);

bool HasVersionsAt(const Node& node, int depth);

}  // namespace digitlab
