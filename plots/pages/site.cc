#include "plots/pages/site.h"

#include <filesystem>

#include "absl/strings/match.h"
#include "common/os/embedded.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"
#include "plots/pages/navigation.h"

namespace digitlab {
namespace {

absl::Status MkDocsMissing(const std::string& what) {
  return absl::NotFoundError(what +
                             " is missing, so there is no site, only Markdown and figures. " +
                             "On Debian or Ubuntu: sudo apt install mkdocs mkdocs-material");
}

// Every style and script in docs/assets/ is loaded on every page, after our own.
std::string AssetsYaml(const FileMap& files, const std::string& key, const std::string& extension) {
  std::string yaml = key + ":\n";
  for (const char* folder : {"theme/", "assets/"}) {
    for (const auto& [path, text] : files) {
      if (path.starts_with(folder) && path.ends_with(extension)) yaml += "  - " + path + "\n";
    }
  }
  return yaml;
}

absl::Status WriteMkDocsProject(const std::filesystem::path& folder, FileMap files,
                                const std::set<std::string>& beside) {
  for (const std::string file :
       {"frames/assets/frame.css", "frames/assets/stepper.css", "frames/assets/stepper.js",
        "pages/assets/site.css", "pages/assets/site.js", "pages/assets/worksheet.css",
        "pages/assets/search.css", "pages/assets/search.js", "pages/assets/search_query.js",
        "pages/assets/logo.svg"}) {
    ASSIGN_OR_RETURN(files["theme" + file.substr(file.rfind('/'))], EmbeddedFile("plots/" + file));
  }
  ASSIGN_OR_RETURN(const std::string settings, EmbeddedFile("plots/pages/assets/mkdocs.yml"));
  RETURN_IF_ERROR(
      WriteFile(folder / "mkdocs.yml", settings + AssetsYaml(files, "extra_css", ".css") +
                                           AssetsYaml(files, "extra_javascript", ".js") +
                                           NavigationYaml(files)));
  for (const std::string name : {"files_hook.py", "search_hook.py"}) {
    ASSIGN_OR_RETURN(const std::string hook, EmbeddedFile("plots/pages/assets/" + name));
    RETURN_IF_ERROR(WriteFile(folder / name, hook));
  }
  // MkDocs checks links against files, so give it empty ones.
  for (const std::string& path : beside) files[path] = "";
  for (const auto& [path, text] : files) RETURN_IF_ERROR(WriteFile(folder / "docs" / path, text));
  return absl::OkStatus();
}

// The theme's search and error pages need a server, and no page loads the rest.
bool UsefulOffline(const std::string& path) {
  return !path.starts_with("sitemap.") && path != "404.html" && !path.ends_with(".map") &&
         !absl::StrContains(path, "/lunr/") && !absl::StrContains(path, "/workers/") &&
         !path.ends_with("/favicon.png");
}

}  // namespace

absl::StatusOr<FileMap> BuildSite(const FileMap& pages, const std::set<std::string>& beside) {
  if (!FindOnPath("mkdocs")) return MkDocsMissing("MkDocs");
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder project, TempFolder::Make());
  RETURN_IF_ERROR(WriteMkDocsProject(project.Path(), pages, beside));
  ASSIGN_OR_RETURN(const ProcessResult built,
                   RunProcess({.arguments = {"mkdocs", "build", "--quiet"},
                               .folder = project.Path(),
                               .environment = {"PYTHONUTF8=1"},
                               .timeout_seconds = 600}));
  if (built.exit_status != 0) {
    const std::string said = built.output + built.errors;
    if (absl::StrContains(said, "Unrecognised theme")) return MkDocsMissing("The Material theme");
    return EnvironmentFailure("MkDocs could not build the site:\n" + said);
  }
  FileMap site;
  const std::filesystem::path top = project.Path() / "site";
  std::error_code absent;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top, absent)) {
    const std::string path = entry.path().lexically_relative(top).string();
    if (entry.is_directory() || beside.contains(path) || !UsefulOffline(path)) continue;
    ASSIGN_OR_RETURN(site[path], ReadFile(entry.path(), std::size_t{1} << 28U));
  }
  if (!site.contains("index.html")) return EnvironmentFailure("MkDocs wrote no index.html");
  return site;
}

}  // namespace digitlab
