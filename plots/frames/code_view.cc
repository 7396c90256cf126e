#include "plots/frames/code_view.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "common/os/embedded.h"
#include "common/text/source_text.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::string TrimmedCode(const std::string& code) {
  return std::string(absl::StripAsciiWhitespace(code));
}

// The line up to its comment, with spaces inside its quotes, so that only real punctuation is left.
std::string WithoutLiterals(std::string line) {
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    const bool in_number = at > 0 && absl::ascii_isdigit(line[at - 1]);  // 10'000
    if (quote != 0 && letter == quote) {
      quote = 0;
    } else if (quote != 0) {
      line[at] = ' ';
      if (letter == '\\' && at + 1 < line.size()) line[++at] = ' ';
    } else if (letter == '"' || (letter == '\'' && !in_number)) {
      quote = letter;
    } else if (line.compare(at, 2, "//") == 0) {
      line.resize(at);
    }
  }
  return line;
}

int BracketsOpenedBy(const std::string& shape) {
  int opened = 0;
  for (const char letter : shape) {
    if (absl::StrContains("([{", letter)) ++opened;
    if (absl::StrContains(")]}", letter)) --opened;
  }
  return opened;
}

bool EndsAStatement(const std::string& shape) {
  return shape.empty() || shape.front() == '#' || absl::StrContains(";{}", shape.back());
}

std::vector<std::string> TraceArguments(const std::string& arguments) {
  const std::string shape = WithoutLiterals(arguments);
  std::vector<std::string> parts(1);
  int depth = 0;
  for (std::size_t at = 0; at < shape.size(); ++at) {
    depth += BracketsOpenedBy({shape[at]});
    if (shape[at] == ',' && depth == 0) {
      parts.emplace_back();
    } else {
      parts.back() += arguments[at];
    }
  }
  return parts;
}

// Nothing for a literal, or for a choice between captions.
std::string VariableName(const std::string& argument) {
  const std::string name = TrimmedCode(argument);
  const std::string lanes = "digitlab::LanesOf(";
  if (name.starts_with(lanes)) return name.substr(lanes.size(), name.size() - lanes.size() - 1);
  return name.ends_with('"') || std::ranges::none_of(name, absl::ascii_isalpha) ? "" : name;
}

bool ComesFrom(const TraceSite& site, const std::string& path) {
  return site.line > 0 && ("/" + site.file).ends_with("/" + path);
}

}  // namespace

CodeView::CodeView(const Approach& approach, const std::vector<Frame>& frames) {
  const auto file_name = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
  if (!approach.files.empty()) {
    List(approach.files.front(), approach.name);
  } else if (const auto text = EmbeddedFile(approach.code.file); text.ok()) {
    List({approach.code.file, *text}, file_name(approach.code.file));
  }
  // A student's file may include our headers, and its own may have the same names as their ends.
  std::vector<Embedded> headers = EmbeddedUnder("approaches/");
  for (const ApproachFile& file : approach.files) headers.push_back({file.path, file.text});
  std::set<std::string> seen;
  for (const Frame& frame : frames) {
    for (const TraceSite& site : frame.sites) {
      if (!seen.insert(site.file).second) continue;
      const auto found = std::ranges::find_if(
          headers, [&](const Embedded& file) { return ComesFrom(site, std::string(file.path)); });
      if (found == headers.end() || std::ranges::count(files_, found->path, &File::path) > 0)
        continue;
      const std::string path(found->path);
      List({path, std::string(found->text)}, file_name(path));
    }
  }
}

void CodeView::List(const ApproachFile& file, const std::string& name) {
  lines_.push_back({0, name, ""});
  shapes_.emplace_back();
  const std::size_t begin = lines_.size();
  for (const auto& [number, text] : ListedLines(file.text)) {
    const std::string shape = WithoutLiterals(text);
    lines_.push_back({number, text.substr(0, shape.size()), text.substr(shape.size())});
    shapes_.push_back(TrimmedCode(shape));
  }
  files_.push_back({file.path, begin, lines_.size()});
}

void CodeView::Light(const File& file, const TraceSite& site, std::set<std::size_t>& lit) const {
  std::size_t after = file.begin;
  while (after < file.end && lines_[after].number < site.line) ++after;
  if (after < file.end && lines_[after].number == site.line) return void(lit.insert(after));
  std::size_t before = after;
  while (before > file.begin && shapes_[before - 1].empty()) --before;
  while (after < file.end && shapes_[after].empty()) ++after;
  if (before == file.begin || after == file.end) return;

  if ((site.announces || shapes_[before - 1].ends_with('{')) && !shapes_[after].starts_with('}')) {
    for (; after < file.end; ++after) {
      lit.insert(after);
      if (EndsAStatement(shapes_[after])) break;
    }
    return;
  }
  std::size_t first = before;
  int opened = 0;
  do {
    opened += BracketsOpenedBy(shapes_[--first]);
  } while (first > file.begin && (opened < 0 || !EndsAStatement(shapes_[first - 1])));
  // Of an `if`, only the test is sure to have run.
  if (shapes_[first].starts_with("if (")) before = first + 1;
  while (first < before) lit.insert(first++);
}

std::set<std::size_t> CodeView::Lit(const Frame& frame) const {
  std::set<std::size_t> lit;
  for (const TraceSite& site : frame.sites) {
    const auto file = std::ranges::max_element(files_, {}, [&](const File& one) {
      return ComesFrom(site, one.path) ? one.path.size() : 0;
    });
    if (file != files_.end() && ComesFrom(site, file->path)) Light(*file, site, lit);
  }
  return lit;
}

std::size_t CodeView::EntryPoint() const {
  const auto entry = std::ranges::find_if(shapes_, [](const std::string& shape) {
    return absl::StrContains(shape, " solve(") || absl::StrContains(shape, " play(");
  });
  return entry == shapes_.end() ? 0 : entry - shapes_.begin();
}

std::vector<Variable> VariablesOf(const Frame& frame) {
  constexpr std::size_t kMostVariables = 12;
  std::vector<Variable> variables;
  for (const TraceSite& site : frame.sites) {
    std::vector<std::string> names = TraceArguments(site.arguments);
    names.erase(names.begin());
    std::vector<std::string> values = site.values;
    // A comma between < and >, or in a macro, leaves no way to pair them off.
    if (names.size() != values.size()) {
      names = {absl::StrJoin(names, ",")};
      values = {absl::StrJoin(values, ", ")};
    }
    for (std::size_t at = 0; at < names.size() && variables.size() < kMostVariables; ++at) {
      const std::string name = Printable(VariableName(names[at]));
      if (name.empty()) continue;
      std::erase_if(variables, [&](const Variable& earlier) { return earlier.name == name; });
      variables.push_back({name, Printable(values[at])});
    }
  }
  return variables;
}

}  // namespace digitlab
