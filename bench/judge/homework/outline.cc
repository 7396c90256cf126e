#include "bench/judge/homework/outline.h"

#include "absl/strings/ascii.h"
#include "bench/run/source/source_scan.h"

namespace digitlab {
namespace {

// Follows the statements that stand outside every function and class.
class TopLevel {
 public:
  explicit TopLevel(Outline& outline) : outline_(outline) {}

  void Take(const std::string& token, bool is_word) {
    if (depth_ > 0) {
      depth_ += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    } else if (token == "{" || token == "}" || token == ";") {
      if (!function_.empty())
        (token == "{" ? outline_.defined : outline_.declared).insert(function_);
      if (token == "{" && (!function_.empty() || (first_ != "namespace" && first_ != "extern"))) {
        depth_ = 1;
      }
      if (token == ";" && function_.empty() && first_ == "extern") outline_.external.insert(last_);
      first_ = last_ = function_ = "";
    } else if (token == "(" && function_.empty()) {
      function_ = last_;
    } else if (is_word && !absl::ascii_isdigit(token[0])) {
      if (first_.empty()) first_ = token;
      last_ = token;
    }
  }

 private:
  Outline& outline_;
  int depth_ = 0;
  std::string first_;  // Words of this statement.
  std::string last_;
  std::string function_;
};

}  // namespace

Outline OutlineOf(const std::string& source) {
  Outline outline;
  TopLevel top_level(outline);
  const Sources sources = OneSource(Language::kCpp, source);
  const ScannedSources scanned(sources);
  std::size_t directive = 0;  // The line of the last one.
  for (const auto& [kind, text, line] : scanned.Tokens()) {
    outline.code += text + " ";
    if (kind == SourceToken::Kind::kText) continue;
    if (text == "#") directive = line.number;
    if (kind == SourceToken::Kind::kWord) outline.words.insert(text);
    if (line.number != directive) top_level.Take(text, kind == SourceToken::Kind::kWord);
  }
  return outline;
}

}  // namespace digitlab
