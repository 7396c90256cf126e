// A stranger's text, made safe to put in a page.
#pragma once

#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"

namespace digitlab {

// Safe between tags and inside a quoted attribute, in HTML and in SVG.
inline std::string HtmlEscape(std::string_view text) {
  return absl::StrReplaceAll(
      {text.data(), text.size()},
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

}  // namespace digitlab
