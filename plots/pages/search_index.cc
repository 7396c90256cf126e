#include "plots/pages/search_index.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace digitlab {
namespace {

struct SearchEntry {
  std::string anchor;
  std::string heading = {};
  std::string text = {};
};

std::string_view TextBetween(std::string_view text, std::string_view start, std::string_view end) {
  const std::size_t at = text.find(start);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + start.size());
  return text.substr(0, text.rfind(end));
}

// Where the element that opens at `at` ends. Others of its name may lie within it.
std::size_t ElementEnd(std::string_view html, std::size_t at, const std::string& name) {
  for (int depth = 0; at != std::string_view::npos; at = html.find('<', at + 1)) {
    if (html.substr(at + 1).starts_with(name)) ++depth;
    if (html.substr(at + 1).starts_with("/" + name) && --depth == 0) return html.find('>', at);
  }
  return at;
}

std::vector<SearchEntry> SearchEntries(std::string_view html) {
  constexpr std::array kWithinWords = {"span", "/span",  "code",    "/code", "a",
                                       "/a",   "strong", "/strong", "em",    "/em"};
  std::vector<SearchEntry> entries;
  bool in_heading = false;
  const auto add = [&](std::string_view words) {
    if (!entries.empty()) (in_heading ? entries.back().heading : entries.back().text) += words;
  };
  for (std::size_t at = html.find('<'); at != std::string_view::npos;) {
    std::size_t end = html.find('>', at);
    const std::string_view tag = html.substr(at + 1, end - at - 1);
    const std::string name(tag.substr(0, tag.find_first_of(" \n")));
    if (name == "script" || name == "svg" || tag.find("class=\"headerlink") != tag.npos ||
        tag.find("class=\"stepper") != tag.npos) {
      end = ElementEnd(html, at, name);
    } else if (name == "h1" || name == "h2" || name == "h3") {
      const std::string_view id = TextBetween(tag, "id=\"", "\"");
      entries.push_back({name == "h1" ? "" : "#" + std::string(id.substr(0, id.find('"')))});
      in_heading = true;
    } else if (name == "/h1" || name == "/h2" || name == "/h3") {
      in_heading = false;
    } else if (std::ranges::find(kWithinWords, name) == kWithinWords.end()) {
      add(" ");
    }
    if (end == std::string_view::npos) break;
    at = html.find('<', end);
    add(html.substr(end + 1, at - end - 1));
  }
  return entries;
}

std::string ScriptString(std::string text) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  absl::RemoveExtraAsciiWhitespace(&text);
  return "\"" + absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"", "\\\""}}) + "\"";
}

}  // namespace

std::string SearchIndexScript(const FileMap& site) {
  std::string script = "window.searchIndex = [\n";
  for (const auto& [path, html] : site) {
    if (!path.ends_with(".html") || path.starts_with("steppers/")) continue;
    const auto entries = SearchEntries(TextBetween(html, "<article", "</article>"));
    for (const SearchEntry& entry : entries) {
      absl::StrAppend(&script, "[", ScriptString(path + entry.anchor), ",",
                      ScriptString(entries.front().heading), ",", ScriptString(entry.heading), ",",
                      ScriptString(entry.text), "],\n");
    }
  }
  return script + "];\n";
}

}  // namespace digitlab
