#include "plots/charts/text.h"

#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kLongestChartText = 1000;

bool ContinuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// Of a character, by its first byte in UTF-8.
double EmsOf(char byte) {
  const auto among = [byte](std::string_view group) {
    return group.find(byte) != std::string_view::npos;
  };
  if (ContinuesCharacter(byte)) return 0;
  if (among("iljI.,:;'| ")) return 0.32;
  if (among("ftr-()/!")) return 0.40;
  if (among("mwMW%@") || static_cast<unsigned char>(byte) >= 0xE2) return 1.0;
  if (among("+=~^<>#&") || (byte >= 'A' && byte <= 'Z')) return 0.78;
  return 0.63;
}

// gnuplot misreads some runs of doubled quotes, so an apostrophe becomes a typographic one. Its
// SVG terminal would pass "&#x" and "]]>" through as markup; a zero-width space parts them.
std::string Defused(const std::string& text) {
  return absl::StrReplaceAll(Printable(text, kLongestChartText),
                             {{"'", "’"}, {"&#", "&\u200B#"}, {"]]>", "]]\u200B>"}});
}

std::string MarkupEscaped(const std::string& text) {
  std::string escaped;
  for (const char byte : text) {
    if (absl::StrContains("\\{}^_@&~", byte)) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

}  // namespace

std::string FontWords(const Font& font) {
  return absl::StrFormat("font 'sans-serif%s,%.0f' textcolor '%s'", font.bold ? " Bold" : "",
                         font.size, font.colour);
}

std::string Quoted(const std::string& text) { return "'" + Defused(text) + "'"; }

std::string QuotedInMarkup(const std::string& text) { return MarkupEscaped(Quoted(text)); }

std::string QuotedField(const std::string& text, bool markup) {
  const std::string shown = markup ? MarkupEscaped(Defused(text)) : Defused(text);
  return '"' + absl::StrReplaceAll(shown, {{"\\", "\\\\"}, {"\"", "”"}}) + '"';
}

double TextWidth(const std::string& text, const Font& font) {
  double ems = 0;
  for (const char byte : text) ems += EmsOf(byte);
  return ems * font.size * (font.bold ? 1.13 : 1);
}

Font Shrunk(const std::string& text, Font font, double width) {
  const double smallest = font.size * 0.75;
  while (font.size > smallest && TextWidth(text, font) > width) --font.size;
  return font;
}

std::string Shortened(const std::string& text, const Font& font, double width) {
  std::string shown = Printable(text);
  for (std::size_t kept = DisplayWidth(shown); kept > 1 && TextWidth(shown, font) > width;) {
    shown = Printable(text, --kept);
  }
  return shown;
}

std::vector<std::string> Wrapped(const std::string& text, const Font& font, double width) {
  std::vector<std::string> lines(1);
  for (const char byte : Printable(text, kLongestChartText)) {
    if (!ContinuesCharacter(byte) && TextWidth(lines.back() + byte, font) > width) {
      // After the last word, unless that would leave the line half empty.
      std::string& full = lines.back();
      std::size_t end = full.find_last_of(" /_-") + 1;
      if (end <= full.size() / 2) end = full.size();
      std::string rest = full.substr(end);
      full.resize(end);
      lines.push_back(std::move(rest));
    }
    lines.back() += byte;
  }
  return lines;
}

}  // namespace digitlab
