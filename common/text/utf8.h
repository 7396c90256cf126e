#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace digitlab {

struct Decoded {
  char32_t character = 0;
  std::size_t length = 1;
  bool valid = true;  // If not, `character` is the stray byte.
};

// The first character of `text`, which is not empty.
Decoded DecodeUtf8(std::string_view text);

std::string EncodeUtf8(char32_t character);

}  // namespace digitlab
