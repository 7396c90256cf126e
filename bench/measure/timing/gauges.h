// Fixed pieces of work, timed between a race's rounds. A shared machine can be half as fast from
// one minute to the next, and these tell that from a change in the code.
#pragma once

#include <optional>
#include <vector>

#include "common/model/results.h"

namespace digitlab {

class Gauges {
 public:
  // Times each once, for about a millisecond. The core is that on which the race is held, if one.
  void Read(std::optional<int> core = std::nullopt);

  // None, if they have not been read.
  std::vector<Gauge> Summary() const;

 private:
  std::vector<std::vector<double>> readings_;
};

}  // namespace digitlab
