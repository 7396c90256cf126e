#include "plots/pages/regions.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "plots/pages/markdown.h"

namespace digitlab {
namespace {

const std::string kFillMarker = "<!-- fill:";
const std::string kEndMarker = "<!-- end -->";

std::string Trimmed(const std::string& text) {
  return std::string(absl::StripAsciiWhitespace(text));
}

struct FoundRegion {
  Region region;
  std::string marker;
  std::string lead;  // What stands before the marker on its line.
  std::size_t end = 0;
};

FoundRegion ReadRegion(const std::string& page, const std::string& mask, std::size_t start,
                       std::size_t close) {
  FoundRegion found;
  const std::size_t line_start = page.rfind('\n', start) + 1;
  const std::size_t after = close + 3;
  found.lead = page.substr(line_start, start - line_start);
  found.marker = page.substr(start, after - start);
  const std::string inside =
      Trimmed(page.substr(start + kFillMarker.size(), close - start - kFillMarker.size()));
  found.region.kind = inside.substr(0, inside.find_first_of(" \n"));
  found.region.rest = Trimmed(inside.substr(found.region.kind.size()));
  found.region.block =
      Trimmed(found.lead + page.substr(after, page.find('\n', after) - after)).empty();
  found.end = after;
  if (const std::size_t end = mask.find(kEndMarker, after); end < mask.find(kFillMarker, after)) {
    found.region.old_text = page.substr(after, end - after);
    found.end = end + kEndMarker.size();
  }
  if (found.region.block) {
    found.region.old_text =
        Trimmed(absl::StrReplaceAll(found.region.old_text, {{"\n" + found.lead, "\n"}}));
  }
  return found;
}

std::string BlockText(const FoundRegion& found, const std::string& text, bool keep_markers) {
  std::string body = "\n\n";
  const std::vector<std::string> lines = absl::StrSplit(Trimmed(text), '\n');
  for (const std::string& line : lines) body += (line.empty() ? "" : found.lead + line) + "\n";
  body += "\n" + found.lead;
  return keep_markers ? found.marker + body + kEndMarker : body;
}

std::string InlineText(const FoundRegion& found, const std::string& text, bool keep_markers) {
  if (!keep_markers) return text;
  // A git host reads no Markdown on a line that starts with a comment, so start it with a tag.
  const bool starts_line = found.lead.find_first_not_of(" -+>.0123456789") == std::string::npos ||
                           Trimmed(found.lead + "x") == "* x";
  return (starts_line ? "<wbr>" : "") + found.marker + text + kEndMarker;
}

}  // namespace

std::string RegionArguments::Option(const std::string& name, const std::string& otherwise) const {
  const auto found = options.find(name);
  return found == options.end() ? otherwise : found->second;
}

RegionArguments SplitArguments(const std::string& rest) {
  RegionArguments arguments;
  std::string name;
  std::string word;
  bool quoted = false;
  for (const char character : rest + " ") {
    if (character == '"') {
      quoted = !quoted;
    } else if (!quoted && character == '=' && name.empty()) {
      name.swap(word);
    } else if (quoted || !absl::ascii_isspace(character)) {
      word += character;
    } else if (!name.empty()) {
      arguments.options[std::exchange(name, "")] = std::exchange(word, "");
    } else if (!word.empty()) {
      arguments.words.push_back(std::exchange(word, ""));
    }
  }
  if (quoted) arguments.words.emplace_back("\"");  // One word too many, which the caller reports.
  return arguments;
}

absl::StatusOr<std::string> FillRegions(const std::string& name, const std::string& page,
                                        const RegionFiller& fill, bool keep_markers) {
  const std::string mask = MaskCode(page);
  std::vector<std::string> errors;
  const auto complain = [&](std::size_t at, const std::string& cause) {
    const auto line = std::ranges::count(std::string_view(page).substr(0, at), '\n') + 1;
    errors.push_back(absl::StrCat(name, ":", line, ": ", cause));
  };
  std::string result;
  for (std::size_t copied = 0;;) {
    const std::size_t start = mask.find(kFillMarker, copied);
    if (const std::size_t stray = mask.find(kEndMarker, copied); stray < start) {
      complain(stray, "this end has no fill marker before it");
    }
    result += page.substr(copied, start - copied);
    if (start == std::string::npos) break;
    const std::size_t close = mask.find("-->", start);
    if (close == std::string::npos || close > mask.find("<!--", start + 1)) {
      complain(start, "this marker has no -->");
      break;
    }
    const FoundRegion found = ReadRegion(page, mask, start, close);
    const absl::StatusOr<std::string> text = fill(found.region);
    if (!text.ok()) {
      complain(start, Message(text.status()));
    } else if (found.region.block) {
      result += BlockText(found, *text, keep_markers);
    } else if (text->find('\n') == std::string::npos) {
      result += InlineText(found, *text, keep_markers);
    } else {
      complain(start, "a " + found.region.kind + " marker needs a line to itself");
    }
    copied = found.end;
  }
  if (!errors.empty()) return BadInput(absl::StrJoin(errors, "\n"));
  return result;
}

}  // namespace digitlab
