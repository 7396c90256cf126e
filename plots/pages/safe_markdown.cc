#include "plots/pages/safe_markdown.h"

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/text/text_format.h"
#include "plots/pages/formula.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

constexpr std::size_t kUnclosed = std::string_view::npos;

// The end of a link or a formula is sought only so far, or many openings would take quadratic time.
constexpr std::size_t kLongestSpan = 1000;

// MkDocs stops at a byte that is not UTF-8, and uses control characters as marks of its own.
std::vector<std::string> PrintableLines(std::string_view text) {
  const std::string spaced =
      absl::StrReplaceAll(std::string(text), {{"\r\n", "\n"}, {"\t", "    "}});
  std::vector<std::string> lines = absl::StrSplit(spaced, '\n');
  for (std::string& line : lines) line = Printable(line, line.size());
  return lines;
}

std::size_t RunOf(std::string_view text, std::string_view letters) {
  return std::min(text.find_first_not_of(letters), text.size());
}

bool IsOnTheWeb(std::string_view address) {
  return address.starts_with("https://") || address.starts_with("http://");
}

std::string EncodedAddress(std::string_view address) {
  std::string encoded;
  for (const unsigned char byte : address) {
    const bool plain = absl::ascii_isalnum(byte) ||
                       std::string_view("-./:?#%&=+,;@_").find(byte) != std::string_view::npos;
    encoded += plain ? std::string(1, byte) : absl::StrFormat("%%%02X", byte);
  }
  return encoded;
}

// What the start of a text stands for. A length of 0 means that it is not of the kind sought.
struct Span {
  std::size_t length = 0;
  std::string markdown;
};

Span CodeSpan(std::string_view text) {
  const std::size_t ticks = RunOf(text, "`");
  for (std::size_t at = text.find('`', ticks); at != kUnclosed;) {
    const std::size_t run = RunOf(text.substr(at), "`");
    if (run == ticks) {
      const std::string code(text.substr(ticks, at - ticks));
      return {at + run, MarkdownCode(std::string(absl::StripAsciiWhitespace(code)))};
    }
    at = text.find('`', at + run);
  }
  return {ticks, MarkdownEscape(text.substr(0, ticks))};
}

Span FormulaSpan(std::string_view text) {
  const std::string_view mark = text.starts_with("$$") ? "$$" : "$";
  std::size_t end = text.find(mark, mark.size());
  while (end != kUnclosed && text[end - 1] == '\\') end = text.find(mark, end + 1);
  if (end == kUnclosed) return {};
  const std::size_t length = end + mark.size();
  if (length < text.size() && absl::ascii_isdigit(text[length])) return {};  // From $5 to $10.
  return {length, FormulaMarkdown(text.substr(mark.size(), end - mark.size()))};
}

// Where the bracket that `text` starts with is closed.
std::size_t ClosingBracket(std::string_view text, char closer) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text.front()) ++depth;
    if (text[at] == closer && --depth == 0) return at;
  }
  return kUnclosed;
}

std::string SafeProse(std::string_view text, const FileFinder* find);

Span LinkSpan(std::string_view text, const FileFinder& find) {
  const bool image = text.starts_with('!');
  const std::size_t open = image ? 1 : 0;
  const std::size_t middle = ClosingBracket(text.substr(open), ']');
  if (middle == kUnclosed || !text.substr(open + middle).starts_with("](")) return {};
  const std::string_view label = text.substr(open + 1, middle - 1);
  const std::string_view tail = text.substr(open + middle + 1);
  const std::size_t end = ClosingBracket(tail, ')');
  if (end == kUnclosed) return {};
  const std::size_t length = open + middle + end + 2;
  const std::string target(tail.substr(1, std::min(end, tail.find(" \"")) - 1));
  const std::string address = !image && IsOnTheWeb(target) ? target : find(target, image);
  if (address.empty()) return {length, MarkdownEscape(text.substr(0, length))};
  const std::string shown = image ? MarkdownEscape(label) : SafeProse(label, nullptr);
  return {length, Link{image, shown, EncodedAddress(address), ""}.Markdown()};
}

Span AddressSpan(std::string_view text) {
  const std::size_t end = text.find_first_of("> \n");
  if (end == kUnclosed || text[end] != '>') return {};
  const std::string_view address = text.substr(1, end - 1);
  return {end + 1, Link{false, MarkdownEscape(address), EncodedAddress(address), ""}.Markdown()};
}

// Such as &le; or &#8804;, which is text whatever it names.
Span EntitySpan(std::string_view text) {
  std::size_t end = text.starts_with("&#") ? 2 : 1;
  while (end < text.size() && absl::ascii_isalnum(text[end])) ++end;
  if (!text.substr(end).starts_with(';')) return {};
  return {end + 1, std::string(text.substr(0, end + 1))};
}

// With no `find`, there are no links.
Span NextSpan(std::string_view text, const FileFinder* find) {
  if (text.starts_with('`')) return CodeSpan(text);
  if (text.starts_with('$')) return FormulaSpan(text);
  if (text.starts_with('&')) return EntitySpan(text);
  if (text.starts_with('\\') && text.size() > 1 && absl::ascii_ispunct(text[1])) {
    return {2, absl::StrCat("&#", static_cast<int>(text[1]), ";")};
  }
  if (find == nullptr) return {};
  if (text.starts_with('[') || text.starts_with("![")) return LinkSpan(text, *find);
  return text.starts_with('<') && IsOnTheWeb(text.substr(1)) ? AddressSpan(text) : Span();
}

std::string SafeProse(std::string_view text, const FileFinder* find) {
  std::string safe;
  while (!text.empty()) {
    const Span span = NextSpan(text.substr(0, kLongestSpan), find);
    // It would turn a link to the web into a picture from the web.
    if (span.markdown.starts_with('[') && safe.ends_with('!')) {
      safe.replace(safe.size() - 1, 1, "&#33;");
    }
    if (span.length > 0) {
      safe += span.markdown;
    } else if (std::string_view("\\[]<&{~").find(text.front()) != kUnclosed) {
      safe += MarkdownEscape(text.substr(0, 1));
    } else {
      safe += text.front();
    }
    text.remove_prefix(std::max<std::size_t>(span.length, 1));
  }
  return safe;
}

bool IsListItem(std::string_view line) {
  const std::size_t digits = RunOf(line, "0123456789");
  if (digits > 0) return line.substr(digits).starts_with(". ");
  return line.starts_with("- ") || line.starts_with("* ") || line.starts_with("+ ");
}

// The marks that open a fenced block on this line, if it does.
std::string_view FenceOf(std::string_view line) {
  const std::size_t length = RunOf(line, line.starts_with('~') ? "~" : "`");
  return length >= 3 && line.find('`', length) == kUnclosed ? line.substr(0, length) : "";
}

class BlockWriter {
 public:
  BlockWriter(std::string_view text, std::size_t top_level, const FileFinder& find)
      : lines_(PrintableLines(text)), top_level_(top_level), find_(find) {}

  std::string Write() {
    while (at_ < lines_.size()) {
      const std::string_view line = Unindented();
      if (line.empty()) {
        EndParagraph();
        ++at_;
      } else if (Indent() >= 4 && !in_list_ && paragraph_.empty()) {
        IndentedCode();
      } else if (!FenceOf(line).empty()) {
        CodeInFences();
      } else {
        Prose();
      }
    }
    EndParagraph();
    return page_;
  }

 private:
  std::size_t Indent() const { return IndentOf(lines_[at_]); }
  std::string_view Unindented() const { return std::string_view(lines_[at_]).substr(Indent()); }

  void EndParagraph() {
    if (!paragraph_.empty()) page_ += SafeProse(paragraph_, &find_) + "\n";
    paragraph_.clear();
  }

  std::string TakeCodeLine(std::size_t indent) {
    const std::size_t cut = std::min(indent, Indent());
    return lines_[at_++].substr(cut) + "\n";
  }

  void IndentedCode() {
    std::string code;
    while (at_ < lines_.size() && (Indent() >= 4 || Unindented().empty())) code += TakeCodeLine(4);
    absl::StripTrailingAsciiWhitespace(&code);
    page_ += SafeListing("text", code) + "\n";
  }

  // It leaves any list that it was in: only at the margin does every reader agree where it ends.
  void CodeInFences() {
    EndParagraph();
    const std::size_t indent = Indent();
    const std::string_view fence = FenceOf(Unindented());
    const std::string language(Unindented().substr(fence.size()));
    std::string code;
    for (++at_; at_ < lines_.size(); code += TakeCodeLine(indent)) {
      const std::string_view line = Unindented();
      if (Indent() < indent + 4 && line.starts_with(fence) &&
          RunOf(line, std::string{fence[0], ' '}) == line.size()) {
        break;
      }
    }
    ++at_;
    page_ += SafeListing(language, code) + "\n";
    in_list_ = false;
  }

  // MkDocs is stricter than CommonMark: it needs a blank line before a list or a table, and four
  // spaces for each level of a list.
  void Prose() {
    const std::string_view line = Unindented();
    const std::size_t level = RunOf(line, "#");
    const bool heading = level > 0 && line.substr(level).starts_with(' ');
    const bool item = IsListItem(line);
    const bool starts_list = item && !in_list_ && (line[1] == ' ' || line.starts_with("1."));
    const bool starts_table = line.starts_with('|') && paragraph_.find('|') == kUnclosed;
    if (heading || starts_list || starts_table) EndParagraph();
    if (paragraph_.empty() && (Indent() == 0 || !in_list_)) {
      in_list_ = item;
      margin_ = Indent();
    }
    const std::size_t indent = Indent() - std::min(margin_, Indent());
    if (item || paragraph_.empty()) paragraph_.append((indent + 3) / 4 * 4, ' ');
    if (heading && level < top_level_) paragraph_.append(top_level_ - level, '#');
    paragraph_.append(line).push_back('\n');
    if (heading) EndParagraph();
    ++at_;
  }

  std::vector<std::string> lines_;
  std::size_t top_level_;
  const FileFinder& find_;
  std::size_t at_ = 0;
  bool in_list_ = false;
  std::size_t margin_ = 0;  // Of the paragraph, or of the list that it is in.
  std::string paragraph_;
  std::string page_;
};

}  // namespace

std::string SafeMarkdown(std::string_view text, std::size_t top_level, const FileFinder& find) {
  return BlockWriter(text, top_level, find).Write();
}

std::string SafeListing(const std::string& language, std::string_view code) {
  static const std::set<std::string> known = {"c", "c++", "cpp", "java", "pascal", "py", "python"};
  std::string text;
  if (code.ends_with('\n')) code.remove_suffix(code.ends_with("\r\n") ? 2 : 1);
  for (const std::string& line : PrintableLines(code)) text += line + "\n";
  return FencedCode(known.contains(language) ? language : "text", text);
}

}  // namespace digitlab
