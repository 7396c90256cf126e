#include "bench/task/folder/latex.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"
#include "common/text/table.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

class LatexReader {
 public:
  explicit LatexReader(std::string_view latex) : rest_(latex) {}

  std::string Markdown() && {
    while (!rest_.empty()) {
      if (Take("%")) {
        const bool whole_line = text_.empty() || text_.ends_with('\n');
        UpTo("\n");
        if (!whole_line) text_ += '\n';
      } else if (Take("$")) {
        const std::string mark = Take("$") ? "$$" : "$";
        text_.append(mark).append(UpTo(mark)).append(mark);
      } else if (Take("\\")) {
        Command();
      } else if (Take("{")) {
        closers_.emplace_back();
      } else if (!closers_.empty() && Take("}")) {
        text_ += closers_.back();
        closers_.pop_back();
      } else {
        Letter();
      }
    }
    return std::move(text_);
  }

 private:
  bool Take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string UpTo(std::string_view end) {
    const std::string taken(rest_.substr(0, rest_.find(end)));
    rest_.remove_prefix(taken.size());
    Take(end);
    return taken;
  }

  std::string Argument() {
    if (Take("[")) UpTo("]");
    return Take("{") ? UpTo("}") : "";
  }

  void Letter() {
    if (Take("``") || Take("''")) {
      text_ += '"';
    } else if (Take("---")) {
      text_ += "—";
    } else if (Take("--")) {
      text_ += "–";
    } else if (Take("`")) {
      text_ += '\'';
    } else {
      const char letter = rest_.front() == '~' || rest_.front() == '\t' ? ' ' : rest_.front();
      rest_.remove_prefix(1);
      // Markdown would take an indented line for code.
      if (letter != ' ' || !text_.ends_with('\n')) text_ += letter;
    }
  }

  void Tabular() {
    UpTo("\n");  // How its columns are aligned.
    const std::string body =
        absl::StrReplaceAll(UpTo("\\end{tabular}"), {{"\\begin{tabular}", ""}});
    Table table;
    for (const std::string& row : std::vector<std::string>(
             absl::StrSplit(LatexReader(absl::StrReplaceAll(body, {{"\\\\", "\f"}})).Markdown(),
                            '\f', absl::SkipWhitespace()))) {
      std::vector<std::string> cells = absl::StrSplit(absl::StrReplaceAll(row, {{"\n", " "}}), '&');
      for (std::string& cell : cells) cell = TrimSpaces(cell);
      const bool heading = table.columns.empty();
      for (std::size_t at = table.columns.size(); at < cells.size(); ++at)
        table.columns.push_back({heading ? cells[at] : ""});
      if (!heading) table.rows.push_back(cells);
    }
    text_ += "\n\n" + MarkdownTable(table);
  }

  void Environment(bool begins) {
    const std::string name = Argument();
    if (begins && name == "tabular") {
      Tabular();
    } else if (begins && IsAmong(name, "verbatim lstlisting")) {
      text_ += "\n\n```\n" + UpTo("\\end{" + name + "}") + "\n```\n";
    } else if (begins && name == "comment") {
      UpTo("\\end{comment}");
    } else if (begins && IsAmong(name, "Input Output Interaction")) {
      text_ += "\n\n## " + name + "\n";
    } else {
      while (begins && (rest_.starts_with('[') || rest_.starts_with('{'))) Argument();
    }
    text_ += '\n';
  }

  void Command() {
    static const std::map<std::string, std::pair<std::string, std::string>> marks = {
        {"problemname", {"# ", "\n"}},
        {"section", {"\n## ", "\n"}},
        {"subsection", {"\n### ", "\n"}},
        {"emph", {"*", "*"}},
        {"textit", {"*", "*"}},
        {"textbf", {"**", "**"}},
        {"texttt", {"`", "`"}},
        {"caption", {"\n", "\n"}},
        {"url", {}},
        {"underline", {}},
        {"textsc", {}}};
    const std::string name(rest_.begin(), std::ranges::find_if_not(rest_, absl::ascii_isalpha));
    rest_.remove_prefix(name.size());
    if (name.empty()) return Symbol();
    Take("*");
    if (marks.contains(name) && Take("{")) {
      text_ += marks.at(name).first;
      closers_.push_back(marks.at(name).second);
    } else if (name == "begin" || name == "end") {
      Environment(name == "begin");
    } else if (name == "includegraphics" || name == "illustration") {
      if (name == "illustration") Argument();
      text_ += "\n\n![](" + Argument() + ")\n\n";
      if (name == "illustration" && Take("{")) closers_.emplace_back("\n\n");
    } else if (name == "iffalse") {
      UpTo("\\fi");
    } else if (name == "item") {
      text_ += "-";
    } else if (IsAmong(name, "ldots dots")) {
      text_ += "…";
    } else if (IsAmong(name, "label cline vspace hspace")) {
      Argument();
    } else if (!IsAmong(name,
                        "problemname hline toprule midrule bottomrule noindent centering "
                        "nextsample remainingsamples tt bf it em "
                        "small")) {
      text_ += "\\" + name;
      if (!Take("{")) return;
      text_ += '{';
      closers_.emplace_back("}");
    }
  }

  // After a backslash.
  void Symbol() {
    if (Take("[")) {
      text_ += "$$" + UpTo("\\]") + "$$";
    } else if (Take("(")) {
      text_ += "$" + UpTo("\\)") + "$";
    } else if (Take("\\") || Take(",")) {
      text_ += ' ';
    } else if (!rest_.empty()) {
      text_ += rest_.front();
      rest_.remove_prefix(1);
    }
  }

  std::string_view rest_;
  std::string text_;
  std::vector<std::string> closers_;  // What each open brace ends with.
};

}  // namespace

std::string MarkdownFromLatex(std::string_view latex) { return LatexReader(latex).Markdown(); }

}  // namespace digitlab
