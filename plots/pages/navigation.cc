#include "plots/pages/navigation.h"

#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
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

// Under a heading of an index page, or under none.
struct MenuGroup {
  std::string title;
  std::vector<std::string> entries;  // Pages, and folders ending in /.
};

bool IsItem(const std::string& line) {
  return line.starts_with("- ") || line.starts_with("| ") ||
         (!line.empty() && absl::ascii_isdigit(line[0]));
}

std::vector<MenuGroup> MenuGroups(const FileMap& files, const std::string& folder) {
  std::vector<MenuGroup> groups(1);
  std::set<std::string> placed;
  const auto place = [&](const std::string& page) {
    if (!files.contains(page) || !page.ends_with(".md") || !page.starts_with(folder) ||
        page.starts_with(kSourceFolder)) {
      return;
    }
    const std::size_t slash = page.find('/', folder.size());
    const std::string entry = slash == std::string::npos ? page : page.substr(0, slash + 1);
    if (placed.insert(entry).second) groups.back().entries.push_back(entry);
  };
  const std::string index = folder + "index.md";
  const std::string text = files.contains(index) ? files.at(index) : "";
  place(index);
  for (const std::string& section : Sections(text)) {
    if (section.starts_with("## ")) groups.push_back({Headings(section).front()});
    const std::vector<std::string> lines = absl::StrSplit(section, '\n');
    for (const std::string& line : lines) {
      if (!IsItem(line)) continue;
      for (const Link& link : LocalLinks(line)) place(ResolveLink(index, link.path));
    }
  }
  groups.emplace_back();
  for (const Link& link : LocalLinks(text)) place(ResolveLink(index, link.path));
  for (const auto& [path, page] : files) place(path);
  return groups;
}

std::string MenuYaml(const FileMap& files, const std::string& folder, const std::string& outer) {
  std::string yaml;
  for (const MenuGroup& group : MenuGroups(files, folder)) {
    const bool titled = !group.title.empty() && group.entries.size() > 1;
    if (titled) yaml += outer + "- " + YamlString(group.title) + ":\n";
    const std::string indent = titled ? outer + "    " : outer;
    for (const std::string& entry : group.entries) {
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
  }
  return yaml;
}

}  // namespace

std::string NavigationYaml(const FileMap& files) { return "nav:\n" + MenuYaml(files, "", "  "); }

}  // namespace digitlab
