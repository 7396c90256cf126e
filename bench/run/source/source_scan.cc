#include "bench/run/source/source_scan.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

using TokenKind = SourceToken::Kind;

struct Brackets {
  std::string_view open;
  std::string_view close;
};

struct Syntax {
  std::vector<Brackets> comments;  // The first is the one that ends with its line.
  std::vector<std::string_view> quotes;
  bool escapes = true;
  bool ignores_case = false;
};

Syntax SyntaxOf(Language language) {
  if (language == Language::kPython) return {{{"#", "\n"}}, {R"(""")", "'''", "\"", "'"}};
  if (language == Language::kPascal) {
    return {{{"//", "\n"}, {"{", "}"}, {"(*", "*)"}}, {"'"}, false, true};
  }
  return {{{"//", "\n"}, {"/*", "*/"}}, {"\"", "'"}};
}

std::size_t CommentLength(std::string_view rest, const Syntax& syntax) {
  for (const auto [open, close] : syntax.comments) {
    if (!rest.starts_with(open)) continue;
    const std::size_t end = rest.find(close, open.size());
    return end == std::string_view::npos ? rest.size() : end + close.size();
  }
  return 0;
}

// A quote that is left open ends with its line.
std::size_t ReadQuoted(std::string_view rest, std::string_view quote, bool escapes,
                       std::string& text) {
  std::size_t at = quote.size();
  for (; at < rest.size() && (quote.size() > 1 || rest[at] != '\n'); ++at) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (escapes &&
        (rest.substr(at, 2) == "\\\\" || rest.substr(at, 2) == "\\" + std::string(1, quote[0])))
      ++at;
    text += rest[at];
  }
  return at;
}

// Returns its length in the source.
std::size_t ReadToken(std::string_view rest, const Syntax& syntax, SourceToken& token) {
  for (const std::string_view quote : syntax.quotes) {
    if (!rest.starts_with(quote)) continue;
    token.kind = TokenKind::kText;
    return ReadQuoted(rest, quote, syntax.escapes, token.text);
  }
  const bool number = absl::ascii_isdigit(rest[0]);  // As in 1'000.
  const auto in_word = [&](char letter) {
    return absl::ascii_isalnum(letter) || letter == '_' || (number && letter == '\'');
  };
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if_not(rest, in_word) - rest.begin());
  token.kind = length > 0 ? TokenKind::kWord : TokenKind::kSymbol;
  token.text = rest.substr(0, length > 0 ? length : FirstCharacter(rest).length);
  if (syntax.ignores_case) absl::AsciiStrToLower(&token.text);
  return token.text.size();
}

// Follows #ifdef and its like. Where a condition is more than one name, both branches count.
class Conditionals {
 public:
  bool Compiled() const {
    return std::ranges::all_of(branches_, [](Branch branch) { return branch < Branch::kSkipped; });
  }

  // The words and symbols after a #.
  void Follow(std::vector<std::string> words) {
    std::erase_if(words, [](const std::string& word) { return IsAmong(word, "defined ( )"); });
    if (words.empty()) return;
    const std::string& directive = words.front();
    if (directive == "define" && words.size() > 1 && Compiled()) defined_.insert(words[1]);
    if (IsAmong(directive, "if ifdef ifndef")) branches_.push_back(Decide(words));
    if (branches_.empty()) return;
    Branch& branch = branches_.back();
    if (IsAmong(directive, "else elif") && branch == Branch::kTaken) {
      branch = Branch::kPast;
    } else if (IsAmong(directive, "else elif") && branch == Branch::kSkipped) {
      branch = directive == "else" ? Branch::kTaken : Decide(words);
    }
    if (directive == "endif") branches_.pop_back();
  }

 private:
  enum class Branch : std::uint8_t { kTaken, kUnknown, kSkipped, kPast };  // Past a taken one.

  Branch Decide(const std::vector<std::string>& words) const {
    const bool has_not = words.size() == 3 && words[1] == "!";
    if (words.size() != 2 && !has_not) return Branch::kUnknown;
    const bool negated = has_not || words.front() == "ifndef";
    return defined_.contains(words.back()) == negated ? Branch::kSkipped : Branch::kTaken;
  }

  std::vector<Branch> branches_;
  std::set<std::string> defined_ = {"1",           "ONLINE_JUDGE", "__GNUC__",
                                    "__cplusplus", "__linux__",    "__unix__"};
};

std::vector<SourceToken> TokensOf(std::string_view rest, const Syntax& syntax, std::size_t file) {
  std::vector<SourceToken> tokens;
  for (SourceLine line{file, 1}; !rest.empty();) {
    std::size_t length = absl::ascii_isspace(rest[0]) ? 1 : CommentLength(rest, syntax);
    if (length == 0)
      length = ReadToken(rest, syntax, tokens.emplace_back(SourceToken{.line = line}));
    line.number += static_cast<std::size_t>(std::ranges::count(rest.substr(0, length), '\n'));
    rest.remove_prefix(length);
  }
  return tokens;
}

}  // namespace

ScannedSources::ScannedSources(const Sources& sources) : sources_(sources) {
  if (sources.language == Language::kExecutable) return;
  const Syntax syntax = SyntaxOf(sources.language);
  for (std::size_t file = 0; file < sources.files.size(); ++file) {
    const std::string_view text = sources.files[file].text;
    const std::vector<SourceToken> all = TokensOf(text.substr(0, kMaxScannedBytes), syntax, file);
    Conditionals conditionals;
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (all[at].Is("#") && (at == 0 || all[at - 1].line != all[at].line)) {
        std::vector<std::string> words;
        for (std::size_t next = at + 1; next < all.size() && all[next].line == all[at].line;
             ++next) {
          words.push_back(all[next].text);
        }
        conditionals.Follow(words);
      }
      if (conditionals.Compiled()) tokens_.push_back(all[at]);
    }
  }
}

const SourceToken& ScannedSources::At(std::size_t index) const {
  static const SourceToken none;
  return index < tokens_.size() ? tokens_[index] : none;
}

bool ScannedSources::Spells(std::size_t index, const std::vector<std::string>& codes) const {
  return std::ranges::all_of(codes, [&](const std::string& code) { return At(index++).Is(code); });
}

std::optional<SourceLine> LineNamedIn(const std::string& report_line, const Sources& sources) {
  // A build's log has lost the folder.
  const std::string text = "program/" + report_line;
  for (std::size_t file = 0; file < sources.files.size(); ++file) {
    const std::string mark = "program/" + sources.files[file].name +
                             (sources.language == Language::kPython ? "\", line " : ":");
    const std::size_t at = text.rfind(mark);
    if (at == std::string::npos) continue;
    const std::size_t number = std::strtoul(&text[at + mark.size()], nullptr, 10);
    if (number > 0) return SourceLine{file, number};
  }
  return std::nullopt;
}

std::string LineName(SourceLine line, const Sources& sources) {
  return absl::StrCat("line ", line.number,
                      line.file == 0 ? "" : " of " + Printable(sources.files[line.file].name));
}

std::string LineWithCode(SourceLine line, const Sources& sources) {
  const std::vector<std::string> lines = absl::StrSplit(sources.files[line.file].text, '\n');
  if (line.number == 0 || line.number > lines.size()) return LineName(line, sources);
  const std::string& code = lines[line.number - 1];
  // A comment is no part of the fault, and may hold a name.
  const std::size_t comment = code.find(SyntaxOf(sources.language).comments.front().open);
  const std::string bare(absl::StripAsciiWhitespace(code.substr(0, comment)));
  return LineName(line, sources) + " (" + Printable(bare, 70) + ")";
}

}  // namespace digitlab
