// The regions of a page that are filled in: <!-- fill: KIND ARGUMENTS --> ... <!-- end -->
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

struct Region {
  std::string kind;
  std::string rest;  // All that follows the kind, as it was typed.
  std::string old_text;
  bool block = false;  // Its marker has a line to itself.
};

// A region's `rest`, split at spaces that are not in double quotes.
struct RegionArguments {
  std::vector<std::string> words;
  std::map<std::string, std::string> options;  // NAME=VALUE

  std::string Option(const std::string& name, const std::string& otherwise = "") const;
};
RegionArguments SplitArguments(const std::string& rest);

using RegionFiller = std::function<absl::StatusOr<std::string>(const Region&)>;

// A marker with no end is given one. The error lists every region that failed, as `name`:LINE.
absl::StatusOr<std::string> FillRegions(const std::string& name, const std::string& page,
                                        const RegionFiller& fill, bool keep_markers);

}  // namespace digitlab
