// A long, plain input, cut into pieces that threads can work on side by side.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "common/io/plain_scan.h"

namespace digitlab {

// Below this many bytes, starting threads costs more than it saves.
inline constexpr std::size_t kMinTextToShare = 1 << 20;

struct PlainPiece {
  std::string_view text;  // No number lies across two pieces.
  std::size_t first = 0;  // How many numbers come before it.
  std::size_t count = 0;
};

struct PlainPieces {
  std::vector<PlainPiece> pieces;
  std::size_t count = 0;
};

// Checks all of `text`, on every core. Nothing, if there is anything in it to remark on.
std::optional<PlainPieces> CutPlain(std::string_view text, const InputRules& rules);

// Adds their numbers to `numbers`, on every core. False if the text has changed since it was cut.
bool ParsePieces(const PlainPieces& cut, const InputRules& rules, Numbers& numbers);

}  // namespace digitlab
