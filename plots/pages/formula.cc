#include "plots/pages/formula.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

// clang-format off
const std::map<std::string_view, std::string_view> kTexSigns = {
    {"le", "≤"}, {"leq", "≤"}, {"leqslant", "≤"}, {"ge", "≥"}, {"geq", "≥"}, {"geqslant", "≥"},
    {"lt", "&lt;"}, {"gt", "&gt;"}, {"ne", "≠"}, {"neq", "≠"}, {"approx", "≈"}, {"equiv", "≡"},
    {"cdot", "·"}, {"times", "×"}, {"div", "÷"}, {"pm", "±"}, {"oplus", "⊕"}, {"circ", "∘"},
    {"dots", "…"}, {"ldots", "…"}, {"cdots", "…"}, {"infty", "∞"}, {"sum", "∑"}, {"prod", "∏"},
    {"in", "∈"}, {"notin", "∉"}, {"subseteq", "⊆"}, {"cup", "∪"}, {"cap", "∩"}, {"mid", "∣"},
    {"to", "→"}, {"rightarrow", "→"}, {"leftarrow", "←"}, {"land", "∧"}, {"lor", "∨"},
    {"lfloor", "⌊"}, {"rfloor", "⌋"}, {"lceil", "⌈"}, {"rceil", "⌉"}, {"ell", "ℓ"}, {"pi", "π"},
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"},
    {"varepsilon", "ε"}, {"theta", "θ"}, {"lambda", "λ"}, {"mu", "μ"}, {"sigma", "σ"},
    {"Delta", "Δ"}, {"Theta", "Θ"}, {"Omega", "Ω"}, {"log", "log"}, {"ln", "ln"}, {"min", "min"},
    {"max", "max"}, {"gcd", "gcd"}, {"sin", "sin"}, {"cos", "cos"}, {"mod", "mod"}, {"bmod", "mod"},
    {"left", ""}, {"right", ""}, {"displaystyle", ""}, {"!", ""}, {",", "&#8239;"}, {";", " "},
    {" ", " "}, {"quad", " "}, {"\\", "; "}, {"{", "&#123;"}, {"}", "}"}, {"%", "%"}, {"$", "$"},
    {"#", "&#35;"}, {"&", "&amp;"}, {"_", "\\_"}};
// clang-format on

const std::set<std::string_view> kTexFonts = {"text",   "textrm", "texttt", "textbf",      "textit",
                                              "mathrm", "mathtt", "mathbf", "operatorname"};

class TexReader {
 public:
  explicit TexReader(std::string_view tex) : rest_(tex) {}

  // Up to the end, or to the brace that closes the group that it is in.
  std::string Group(int depth, bool upright) {
    std::string text;
    while (!rest_.empty() && (depth == 0 || rest_.front() != '}')) text += Atom(depth, upright);
    Take(1);
    return text;
  }

 private:
  static constexpr int kDeepest = 20;

  std::string_view Take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view TakeCharacter() {
    std::size_t length = 1;
    while (length < rest_.size() && (rest_[length] & 0xC0) == 0x80) ++length;
    return Take(length);
  }

  std::string Argument(int depth, bool upright) {
    while (rest_.starts_with(' ')) Take(1);
    return Atom(depth + 1, upright);
  }

  // On one line, a fraction or a root needs brackets round anything but a letter or a number.
  std::string Operand(int depth, bool upright) {
    const std::string text = Argument(depth, upright);
    const bool one_letter = text.starts_with("<i>") && text.size() == sizeof("<i>n</i>") - 1;
    return one_letter || std::ranges::all_of(text, absl::ascii_isdigit) ? text : "(" + text + ")";
  }

  std::string Command(int depth, bool upright) {
    const std::size_t letters =
        std::ranges::find_if_not(rest_, absl::ascii_isalpha) - rest_.begin();
    const std::string_view name = letters > 0 ? Take(letters) : TakeCharacter();
    if (kTexSigns.contains(name)) return std::string(kTexSigns.at(name));
    if (kTexFonts.contains(name)) return Argument(depth, true);
    if (name == "sqrt" && !rest_.starts_with('[')) return "√" + Operand(depth, upright);
    if (name == "frac" || name == "dfrac") {
      const std::string above = Operand(depth, upright);
      return above + "/" + Operand(depth, upright);
    }
    std::string text = "\\\\" + MarkdownEscape(name);
    while (rest_.starts_with('{')) text += "&#123;" + Argument(depth, upright) + "}";
    return text;
  }

  std::string Atom(int depth, bool upright) {
    if (depth > kDeepest) return MarkdownEscape(Take(rest_.size()));
    const std::string_view next = TakeCharacter();
    if (next == "\\") return Command(depth, upright);
    if (next == "{") return Group(depth + 1, upright);
    if (next == "^") return "<sup>" + Argument(depth, upright) + "</sup>";
    if (next == "_") return "<sub>" + Argument(depth, upright) + "</sub>";
    if (next == "~") return " ";
    if (upright || next.empty()) return MarkdownEscape(next);
    if (next == "-") return "−";
    // At the start of a line, these would open a quotation or a list.
    if (next == ">") return "&gt;";
    if (next == "+") return "&#43;";
    return absl::ascii_isalpha(next[0]) ? "<i>" + std::string(next) + "</i>" : MarkdownEscape(next);
  }

  std::string_view rest_;
};

}  // namespace

std::string FormulaMarkdown(std::string_view tex) { return TexReader(tex).Group(0, false); }

}  // namespace digitlab
