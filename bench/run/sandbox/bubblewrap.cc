#include "bench/run/sandbox/bubblewrap.h"

#include <algorithm>
#include <iterator>

#include "bench/run/sandbox/tools.h"

namespace digitlab {
namespace {

std::vector<std::string> Namespaces(bool leaves_root) {
  if (!leaves_root) return {"--unshare-all", "--cap-drop", "ALL"};
  // A user namespace would only give root another name. The launcher keeps what it takes to start
  // the program as another user, and to end it.
  std::vector<std::string> words = {"--unshare-ipc", "--unshare-pid", "--unshare-net"};
  words.insert(words.end(), {"--unshare-uts", "--unshare-cgroup-try", "--cap-drop", "ALL"});
  words.insert(words.end(),
               {"--cap-add", "CAP_KILL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  return words;
}

std::vector<std::string> SoftwareMounts(const std::filesystem::path& empty) {
  // Made only as a parent, a folder would be closed to another user.
  std::vector<std::string> words = {"--dir", "/etc"};
  for (const std::filesystem::path& path : SystemPaths()) {
    std::error_code error;
    if (is_symlink(path, error) && is_directory(path, error)) {
      words.insert(words.end(), {"--symlink", read_symlink(path, error), path});
    } else {
      words.insert(words.end(), {"--ro-bind-try", path, path});
    }
  }
  if (const std::filesystem::path prefix = ToolsPrefix(); !prefix.empty()) {
    std::filesystem::path parent;
    for (const std::filesystem::path& name : prefix)
      words.insert(words.end(), {"--dir", parent /= name});
    words.insert(words.end(), {"--ro-bind", prefix, prefix});
  }
  // Backwards, so that a folder is covered after what it holds.
  const std::vector<std::filesystem::path> hidden = HiddenPaths();
  for (auto path = hidden.rbegin(); path != hidden.rend(); ++path)
    words.insert(words.end(), {"--ro-bind", is_directory(*path) ? empty : "/dev/null", *path});
  return words;
}

}  // namespace

std::vector<std::string> BubblewrapArguments(const Home& home,
                                             const std::filesystem::path& launcher,
                                             const std::filesystem::path& empty, bool leaves_root) {
  std::vector<std::string> words = Namespaces(leaves_root);
  words.insert(words.end(), {"--new-session", "--die-with-parent", "--as-pid-1"});
  std::ranges::copy(SoftwareMounts(empty), std::back_inserter(words));
  words.insert(words.end(), {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
  words.insert(words.end(), {"--ro-bind", launcher, "/launcher"});
  words.insert(words.end(), {"--ro-bind", home.ProgramFolder(), "/program"});
  words.insert(words.end(), {"--bind", home.Box(), "/box"});
  if (!ToolsPrefix().string().starts_with("/tmp/"))
    words.insert(words.end(), {"--symlink", "box", "/tmp"});
  words.insert(words.end(), {"--remount-ro", "/", "--chdir", "/box", "--", "/launcher"});
  return words;
}

std::string AppArmorRemedy(const std::filesystem::path& setting) {
  if (!ReadFile(setting, 100).value_or("").starts_with('1')) return "";
  return ". AppArmor denies it user namespaces; an administrator can allow them with `apt-get "
         "install apparmor-profiles && ln -s /usr/share/apparmor/extra-profiles/"
         "bwrap-userns-restrict /etc/apparmor.d/ && systemctl reload apparmor`";
}

}  // namespace digitlab
