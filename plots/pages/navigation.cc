#include "plots/pages/navigation.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "plots/pages/report_pages.h"

namespace digitlab {
namespace {

std::string YamlString(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", "''"}}) + "'";
}

std::string MenuTitle(const FileMap& files, const std::string& path, std::string otherwise) {
  const auto found = files.find(path);
  const auto headings = Headings(found == files.end() ? "" : found->second);
  if (!headings.empty()) return absl::StrReplaceAll(headings.front(), {{"`", ""}, {"*", ""}});
  otherwise[0] = absl::ascii_toupper(otherwise[0]);
  return otherwise;
}

// The pages and the folders (ending in /) directly in `folder`.
std::vector<std::string> MenuEntries(const FileMap& files, const std::string& folder) {
  std::vector<std::string> pages = {folder + "index.md"};
  for (const std::string& index : {folder + "index.md", std::string("index.md")}) {
    if (!files.contains(index)) continue;
    for (const Link& link : LocalLinks(files.at(index))) {
      pages.push_back(ResolveLink(index, link.path));
    }
  }
  for (const auto& [path, text] : files) pages.push_back(path);

  std::vector<std::string> entries;
  for (const std::string& page : pages) {
    if (!files.contains(page) || !page.ends_with(".md") || !page.starts_with(folder) ||
        page.starts_with(kSourceFolder)) {
      continue;
    }
    const std::size_t slash = page.find('/', folder.size());
    const std::string entry = slash == std::string::npos ? page : page.substr(0, slash + 1);
    if (std::ranges::find(entries, entry) == entries.end()) entries.push_back(entry);
  }
  return entries;
}

std::string MenuYaml(const FileMap& files, const std::string& folder, const std::string& indent) {
  std::string yaml;
  for (const std::string& entry : MenuEntries(files, folder)) {
    if (entry.ends_with('/')) {
      const std::string name = entry.substr(folder.size(), entry.size() - folder.size() - 1);
      const std::string title = MenuTitle(files, entry + "index.md", name);
      yaml += indent + "- " + YamlString(title.substr(0, title.find(':'))) + ":\n" +
              MenuYaml(files, entry, indent + "    ");
    } else {
      const std::string title = entry == "index.md" ? "Home" : MenuTitle(files, entry, entry);
      yaml += indent + "- " + YamlString(title) + ": " + YamlString(entry) + "\n";
    }
  }
  return yaml;
}

}  // namespace

std::string NavigationYaml(const FileMap& files) { return "nav:\n" + MenuYaml(files, "", "  "); }

}  // namespace digitlab
