#include "plots/pages/mkdocs_dialect.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

// The length of "- " or "12. " at the start of `text`, or 0.
std::size_t BulletLength(const std::string& text) {
  if (text.starts_with("- ") || text.starts_with("* ")) return 2;
  const std::size_t digits = text.find_first_not_of("0123456789");
  const bool numbered = digits > 0 && digits <= 2 && text.compare(digits, 2, ". ") == 0;
  return numbered ? digits + 2 : 0;
}

// A worksheet's blanks, such as ____, would be read as emphasis.
std::string WithBlanksEscaped(const std::string& page) {
  const std::string mask = MaskCode(page);
  std::string escaped;
  for (std::size_t at = 0; at < page.size();) {
    const std::size_t end = std::min(mask.find_first_not_of('_', at), mask.size());
    if (end - at < 3) {
      escaped += page[at++];
    } else {
      for (; at < end; ++at) escaped += "\\_";
    }
  }
  return escaped;
}

// Gives each tag of a fold a line of its own, however it was typed.
std::vector<std::string> SplitAtFolds(const std::string& page) {
  std::vector<std::string> lines;
  const std::vector<std::string> typed = absl::StrSplit(page, '\n');
  const std::vector<std::string> masked = absl::StrSplit(MaskCode(page), '\n');
  for (std::size_t number = 0; number < typed.size(); ++number) {
    const std::string& line = typed[number];
    const std::string indent(IndentOf(line), ' ');
    std::size_t start = indent.size();
    const std::size_t before = lines.size();
    const auto cut = [&](std::size_t at) {
      start = std::min(line.find_first_not_of(' ', start), at);
      if (at > start) lines.push_back(indent + line.substr(start, at - start));
      start = at;
    };
    for (const std::string tag : {"<summary>", "</summary>", "</details>"}) {
      const std::size_t at = masked[number].find(tag, start);
      if (at != std::string::npos) cut(tag == "</summary>" ? at + tag.size() : at);
    }
    if (lines.size() == before) {
      lines.push_back(line);
    } else {
      cut(line.size());
    }
  }
  return lines;
}

class DialectWriter {
 public:
  void Add(const std::string& line) {
    const bool was_in_code = fences_.Open();
    const bool code = fences_.IsCode(line);
    const std::string text = line.substr(IndentOf(line));
    if (was_in_code) {
      Write(line.substr(std::min(IndentOf(line), fence_indent_)));
    } else if (text.empty()) {
      EndBlock();
    } else {
      AddProse(IndentOf(line), text, code);
    }
  }

  const std::string& Text() const { return text_; }

 private:
  // A list item or a fold, whose content starts at `indent` in the source.
  struct Container {
    std::size_t indent = 0;
    bool fold = false;
  };

  void AddProse(std::size_t indent, const std::string& text, bool opens_code) {
    const std::size_t bullet = BulletLength(text);
    const bool opens_fold = text.starts_with("<details");
    const bool runs_on = in_block_ && bullet == 0 && !opens_code && !opens_fold;
    while (!runs_on && !open_.empty() && !open_.back().fold && indent < open_.back().indent) {
      open_.pop_back();
    }
    if (opens_fold) {
      EndBlock();
      starts_open_ = text.starts_with("<details open");
    } else if (text.starts_with("<summary>")) {
      const std::string title = absl::StrReplaceAll(text, {{"<summary>", ""}, {"</summary>", ""}});
      Write((starts_open_ ? "???+ fold \"" : "??? fold \"") + title + "\"");
      EndBlock();
      open_.push_back({indent, true});
    } else if (text == "</details>") {
      EndBlock();
      while (!open_.empty() && !open_.back().fold) open_.pop_back();
      if (!open_.empty()) open_.pop_back();
    } else {
      // Only a list that has run on since its first item can do without a blank line.
      if (opens_code || (bullet > 0 && (!block_is_list_ || open_.size() < block_depth_)))
        EndBlock();
      if (!in_block_) {
        block_is_list_ = bullet > 0;
        block_depth_ = open_.size();
      }
      fence_indent_ = indent;
      Write(text);
      if (bullet > 0) open_.push_back({indent + bullet, false});
    }
  }

  void Write(const std::string& text) {
    text_ += std::string(text.empty() ? 0 : 4 * open_.size(), ' ') + text + "\n";
    in_block_ = true;
  }

  void EndBlock() {
    if (in_block_) text_ += "\n";
    in_block_ = false;
  }

  std::string text_;
  std::vector<Container> open_;
  FenceTracker fences_;
  std::size_t fence_indent_ = 0;
  bool in_block_ = false;  // No blank line since the last text.
  bool block_is_list_ = false;
  std::size_t block_depth_ = 0;
  bool starts_open_ = false;
};

}  // namespace

std::string ForMkDocs(const std::string& page) {
  DialectWriter writer;
  for (const std::string& line : SplitAtFolds(WithBlanksEscaped(page))) writer.Add(line);
  return writer.Text();
}

}  // namespace digitlab
