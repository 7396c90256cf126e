#include "bench/run/compile/pasted_text.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

struct Lookalike {
  std::u32string_view codes;  // Those below A0 are the bytes of Windows's code pages.
  const char* name;
  const char* remedy;
};

constexpr auto kLookalikes = std::to_array<Lookalike>({
    {U"“”„‟″«»\x84\x93\x94", "curly quotes", "type \" in their place"},
    {U"‘’‚‛′´\x82\x91\x92", "curly quotes", "type ' in their place"},
    {U"‐‑‒–—―−\x96\x97", "a long dash", "type a minus, -, in its place"},
    {U"\u200B\u200C\u200D\u200E\u200F\u202A\u202C\u2060\uFEFF\u00AD\u2028\u2029",
     "an invisible zero-width character", "delete the line, and type it again"},
    {U"≤⩽", "the sign ≤", "type <="},
    {U"≥⩾", "the sign ≥", "type >="},
    {U"≠", "the sign ≠", "type !="},
    {U"×·∗", "a multiplication sign", "type *"},
    {U"÷⁄∕", "a division sign", "type /"},
    {U"…\x85", "three dots as one character", "type the code that they stand for"},
    {U"\u037E\uFF1B\uFF0C\uFF08\uFF09\uFF1A\uFF1D\uFF5B\uFF5D", "a lookalike of a punctuation mark",
     "type its punctuation again"},
});

std::optional<Lookalike> LookalikeAt(const ScannedSources& code, std::size_t at) {
  const SourceToken& token = code.At(at);
  if (token.kind != SourceToken::Kind::kSymbol) return std::nullopt;
  if (code.Spells(at, {"&", "lt", ";"}) || code.Spells(at, {"&", "gt", ";"})) {
    return Lookalike{U"", "&lt; or &gt;", "type < or > in its place"};
  }
  const char32_t character = FirstCharacter(token.text).code;
  if (character < 0x80) return std::nullopt;
  for (const Lookalike& lookalike : kLookalikes) {
    if (lookalike.codes.find(character) != std::u32string_view::npos) return lookalike;
  }
  if (!IsPastedSpace(character)) return std::nullopt;
  return Lookalike{U"", "non-breaking spaces", "delete the spaces, and type ordinary ones"};
}

// A compiler takes a Cyrillic "a" for a letter, but not for the Latin one.
std::string ForeignLetterAdvice(const ScannedSources& code, SourceLine error) {
  for (const SourceToken& token : code.Tokens()) {
    if (token.line != error || token.kind != SourceToken::Kind::kSymbol) continue;
    if (FirstCharacter(token.text).code < 0x80) continue;
    return LineName(error, code.Whole()) + " has '" + Printable(token.text) +
           "', which is not on an English keyboard, however it looks: type it again in English "
           "letters";
  }
  return "";
}

}  // namespace

std::string PastedCharacterAdvice(const ScannedSources& code, SourceLine error) {
  std::string advice;
  SourceLine last;
  std::size_t lines = 0;
  for (std::size_t at = 0; at < code.Tokens().size(); ++at) {
    const std::optional<Lookalike> found = LookalikeAt(code, at);
    if (!found) continue;
    const SourceLine line = code.At(at).line;
    if (advice.empty()) {
      if (error.number > 0 && line.file == error.file && line.number > error.number) break;
      advice = LineName(line, code.Whole()) + " has " + found->name +
               ", as pasted from a web page or a document: " + found->remedy;
    }
    if (std::exchange(last, line) != line) ++lines;
  }
  if (advice.empty()) return ForeignLetterAdvice(code, error);
  return lines == 1
             ? advice
             : advice + "; there are pasted characters on " + Counted(lines - 1, "more line");
}

std::string PythonEncodingAdvice(const Sources& sources) {
  const std::vector<std::string> lines = absl::StrSplit(sources.files.front().text, '\n');
  for (std::size_t at = 0; at < std::min<std::size_t>(lines.size(), 2); ++at) {
    if (HasAny(lines[at], {"coding:", "coding="}) && absl::StrContains(lines[at], "#")) return "";
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    for (std::string_view rest = lines[at]; !rest.empty();) {
      const Character next = FirstCharacter(rest);
      if (!next.valid) {
        return LineName({0, at + 1}, sources) +
               " has a letter in an old Windows encoding, so the file is not UTF-8, "
               "which Python needs: save it as UTF-8, with your editor's Save As";
      }
      rest.remove_prefix(next.length);
    }
  }
  return "";
}

}  // namespace digitlab
