// A student's sources as words, quoted texts and symbols: enough to find a name, and say its line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/run/source/sources.h"

namespace digitlab {

// A program of homework is a hundredth of this. Each one that is judged is scanned.
inline constexpr std::size_t kMaxScannedBytes = 200'000;

struct SourceLine {
  std::size_t file = 0;    // Its index in the sources.
  std::size_t number = 0;  // From 1; 0 if it is not known.

  bool operator==(const SourceLine&) const = default;
};

struct SourceToken {
  enum class Kind : std::uint8_t { kWord, kText, kSymbol };  // A symbol is one character.
  Kind kind = Kind::kSymbol;
  std::string text;  // A quoted text loses its quotes, and a Pascal word its capitals.
  SourceLine line;

  bool Is(const std::string& code) const { return kind != Kind::kText && text == code; }
};

class ScannedSources {
 public:
  // Leaves out comments, and what an #ifdef keeps from the judge's compiler.
  explicit ScannedSources(const Sources& sources);

  const Sources& Whole() const { return sources_; }
  const std::vector<SourceToken>& Tokens() const { return tokens_; }

  // An empty token, past either end.
  const SourceToken& At(std::size_t index) const;

  // Whether these words and symbols follow each other from `index` on.
  bool Spells(std::size_t index, const std::vector<std::string>& codes) const;

 private:
  const Sources& sources_;
  std::vector<SourceToken> tokens_;
};

// The line of the sources that one line of a compiler's, a sanitizer's or Python's report names.
std::optional<SourceLine> LineNamedIn(const std::string& report_line, const Sources& sources);

// "line 12", or "line 12 of cut.h".
std::string LineName(SourceLine line, const Sources& sources);

// "line 12 (a[i] = 0;)".
std::string LineWithCode(SourceLine line, const Sources& sources);

}  // namespace digitlab
