// A stranger's text, made safe to put in a page.
#pragma once

#include <string>
#include <string_view>

namespace digitlab {

// Safe between tags and inside a quoted attribute, in HTML and in SVG.
inline std::string HtmlEscape(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    switch (character) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      case '\'':
        escaped += "&#39;";
        break;
      default:
        escaped += character;
    }
  }
  return escaped;
}

}  // namespace digitlab
