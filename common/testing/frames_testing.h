// For the tests of an approach's pictures.
#pragma once

#include <algorithm>

#include "common/model/frame.h"
#include "common/testing/testing.h"

namespace digitlab {

// The first whose caption has these words.
inline Frame FrameSaying(const std::vector<Frame>& frames, const std::string& words) {
  const auto found = std::ranges::find_if(
      frames, [&](const Frame& frame) { return Contains(frame.caption, words); });
  INFO(words);
  REQUIRE(found != frames.end());
  return *found;
}

}  // namespace digitlab
