#include "common/text/decode.h"

#include <string>

#include "common/testing/testing.h"

namespace digitlab {
namespace {

using std::string_literals::operator""s;

TEST_CASE("every way to save a text decodes to the same UTF-8") {
  const std::string bytes =
      GENERATE("a b \u0219"s, "\uFEFFa b \u0219"s, "\xFF\xFE\x61\0 \0b\0 \0\x19\x02"s,
               "\xFE\xFF\0a\0 \0b\0 \x02\x19"s);
  CHECK(DecodeText(bytes) == "a b \u0219");
}

TEST_CASE("UTF-16 with no mark is refused by name") {
  const std::string bytes = GENERATE("a\0 \0b\0 \0\x19\x02"s, "\0a\0 \0b\0 \x02\x19"s);
  CHECK(Contains(Message(CheckNoZeroByte(DecodeText(bytes), "it")), "UTF-16 with no byte order"));
}

TEST_CASE("bytes that are not UTF-16 are left as they are") {
  const std::string bytes =
      GENERATE(""s, "7"s, "10\xA0\x32\x30\x81\x30"s, "// \xFE\xE3ran\r\n"s, "2\n10 20\0"s);
  CHECK(DecodeText(bytes) == bytes);
}

TEST_CASE("a pair of surrogates is one character, and half a unit is a replacement") {
  CHECK(DecodeText("\xFF\xFE\x3D\xD8\x00\xDE\x31"s) == "\U0001F600\uFFFD");
}

TEST_CASE("a stray byte is a character of its own") {
  CHECK(FirstCharacter("\u20AC1").length == 3);
  const Character cut = FirstCharacter("\xE2\x82 ");
  CHECK((!cut.valid && cut.code == 0xE2 && cut.length == 1));
  CHECK(TrimSpaces("\uFEFF\xA0 1\u202F2\u00A0\r") == "1 2");
}

}  // namespace
}  // namespace digitlab
