#include "common/text/person_names.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdint>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"

namespace digitlab {
namespace {

constexpr UChar32 kCedilla = 0x327;
constexpr UChar32 kCommaBelow = 0x326;
constexpr UChar32 kNoCharacter = 0;

// Decomposed and in lower case, with each character as `change` gives it.
std::string Folded(std::string_view name, UChar32 (*change)(UChar32)) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::UnicodeString text =
      icu::Normalizer2::getNFDInstance(error)
          ->normalize(icu::UnicodeString::fromUTF8(std::string(name)), error)
          .foldCase();
  icu::UnicodeString changed;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    if (u_hasBinaryProperty(text.char32At(at), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) continue;
    if (const UChar32 code = change(text.char32At(at)); code != kNoCharacter) changed.append(code);
  }
  std::string bytes;
  return changed.toUTF8String(bytes);
}

}  // namespace

std::string TidyName(std::string_view name) {
  UErrorCode error = U_ZERO_ERROR;
  std::string composed;
  icu::Normalizer2::getNFCInstance(error)
      ->normalize(icu::UnicodeString::fromUTF8(TrimSpaces(name)), error)
      .toUTF8String(composed);
  return absl::StrJoin(absl::StrSplit(composed, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty()),
                       " ");
}

std::string NameKey(std::string_view name) {
  return Folded(name, [](UChar32 code) { return code == kCedilla ? kCommaBelow : code; });
}

std::vector<std::string> BareWords(std::string_view name) {
  const std::string bare = Folded(name, [](UChar32 code) {
    if (u_charType(code) == U_NON_SPACING_MARK) return kNoCharacter;
    return u_isalnum(code) != 0 ? code : UChar32{' '};
  });
  return absl::StrSplit(bare, ' ', absl::SkipEmpty());
}

}  // namespace digitlab
