#include "bench/run/sandbox/tools.h"

#include <unistd.h>

#include <cstdlib>
#include <set>

#include "common/os/files.h"
#include "common/os/process.h"

namespace digitlab {

std::filesystem::path ToolsPrefix() {
  const char* prefix = std::getenv("DIGITLAB_TOOLS");
  if (prefix == nullptr || *prefix == '\0') return {};
  std::error_code error;
  return std::filesystem::canonical(prefix, error);
}

std::vector<std::string> ToolFolders() {
  std::vector<std::string> folders = {"/usr/bin", "/bin", "/usr/local/bin"};
  if (!ToolsPrefix().empty()) folders.insert(folders.begin(), ToolsPrefix() / "bin");
  return folders;
}

std::optional<std::string> FindSystemTool(const std::string& name) {
  for (const std::filesystem::path folder : ToolFolders()) {
    if (access((folder / name).c_str(), X_OK) == 0) return folder / name;
  }
  return std::nullopt;
}

std::vector<std::filesystem::path> SystemPaths() {
  return {
      "/usr",        "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache",
      "/etc/fpc.cfg"};
}

std::vector<std::filesystem::path> HiddenPaths() {
  std::set<std::filesystem::path> hidden;
  const auto hide = [&](const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real = canonical(path, error);
    if (!error && (IsWithin(real, "/usr") || IsWithin(real, ToolsPrefix()))) hidden.insert(real);
  };
  std::vector<std::string> folders = ToolFolders();
  folders.push_back(OwnPath().parent_path());
  for (const std::filesystem::path folder : folders) {
    for (const char* name : {"digitlab", "digitlab-serve", "digitlab-benchmarks"})
      hide(folder / name);
  }
  for (const char* folder : {"/usr/src", "/usr/local/src"}) {
    if (!IsWithin(ToolsPrefix(), folder)) hide(folder);
  }
  return {hidden.begin(), hidden.end()};
}

}  // namespace digitlab
