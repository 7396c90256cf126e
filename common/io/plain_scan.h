// The reader's fast path, for a stretch of text that holds only valid numbers and plain blanks.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "common/io/input_rules.h"

namespace digitlab {

// Short enough that the text and its numbers stay in the first-level cache.
inline constexpr std::size_t kMaxPlainScan = 8192;

struct PlainScan {
  std::size_t count = 0;
  std::size_t line_feeds = 0;
};

// Parses `text`, which ends between numbers and has kTextPadding readable bytes after it, into
// `out`, which has room for kMaxPlainScan numbers. Returns nothing if there is anything to remark
// on.
std::optional<PlainScan> ScanPlain(std::string_view text, const InputRules& rules, Number* out);

// Checks and counts as ScanPlain does, without the parsing, and for a text of any length.
std::optional<PlainScan> CountPlain(std::string_view text, const InputRules& rules);

}  // namespace digitlab
