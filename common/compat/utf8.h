#pragma once

#include <unicode/utf8.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "common/text/decode.h"

namespace digitlab {

struct Decoded {
  char32_t character = 0;
  std::size_t length = 1;
  bool valid = true;
};

inline Decoded DecodeUtf8(std::string_view text) {
  const Character first = FirstCharacter(text);
  return {first.code, first.length, first.valid};
}

inline std::string EncodeUtf8(char32_t character) {
  std::string text(U8_MAX_LENGTH, '\0');
  std::size_t length = 0;
  U8_APPEND_UNSAFE(text, length, character);
  return text.substr(0, length);
}

}  // namespace digitlab
