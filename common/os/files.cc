#include "common/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "absl/cleanup/cleanup.h"
#include "common/os/descriptor.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

absl::Status CannotWrite(const fs::path& path) {
  return EnvironmentFailure(SystemError("write", path.string()));
}

absl::Status FillAndClose(Descriptor file, const fs::path& path,
                          const std::function<absl::Status(const Sink&)>& write) {
  absl::Status status =
      write([&](std::string_view text) { return WriteAll(file.Get(), text, path.string()); });
  if (!file.Close() && status.ok()) return CannotWrite(path);
  return status;
}

// The old file's permissions, or those that a new file would get.
mode_t ModeFor(const fs::path& path) {
  struct stat old = {};
  if (stat(path.c_str(), &old) == 0) return old.st_mode & 0777U;
  const mode_t mask = umask(022);
  umask(mask);
  return 0666U & ~mask;
}

}  // namespace

std::string SystemError(const std::string& action, const std::string& name) {
  const std::string cause = std::strerror(errno);
  return "cannot " + action + " " + Printable(name) + ": " + cause;
}

absl::StatusOr<std::string> ReadFile(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.IsOpen()) return BadInput(SystemError("read", path.string()));
  std::string text;
  std::array<char, 65536> block{};
  while (text.size() <= max_bytes) {
    const ssize_t got = read(file.Get(), block.data(), block.size());
    if (got == 0) return text;
    if (got > 0) text.append(block.data(), static_cast<std::size_t>(got));
    if (got < 0 && errno != EINTR) return BadInput(SystemError("read", path.string()));
  }
  return BadInput(Printable(path.string()) + " is larger than the limit of " +
                  FormatBytes(static_cast<double>(max_bytes)));
}

absl::Status WriteAll(int descriptor, std::string_view text, const std::string& name) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return CannotWrite(name);
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return absl::OkStatus();
}

absl::Status WriteFile(const fs::path& path, std::string_view text) {
  return WriteFileWith(path, [text](const Sink& sink) { return sink(text); });
}

absl::Status WriteFileWith(const fs::path& path,
                           const std::function<absl::Status(const Sink&)>& write) {
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    // A device or a pipe has nothing to keep whole, and must not be replaced.
    Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    return device.IsOpen() ? FillAndClose(std::move(device), path, write) : CannotWrite(path);
  }
  fs::path target = fs::weakly_canonical(path, error);  // Write through a link, not over it.
  if (error) target = path;
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);

  // Ctrl-C waits until the draft is renamed or removed.
  sigset_t held;
  sigset_t before;
  sigemptyset(&held);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  const absl::Cleanup release = [&before] { pthread_sigmask(SIG_SETMASK, &before, nullptr); };

  std::string draft = (target.parent_path() / ".digitlab-XXXXXX").string();
  Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
  if (!file.IsOpen()) return CannotWrite(path);
  absl::Cleanup discard = [&draft] { unlink(draft.c_str()); };
  fchmod(file.Get(), ModeFor(target));
  RETURN_IF_ERROR(FillAndClose(std::move(file), path, write));
  if (rename(draft.c_str(), target.c_str()) != 0) return CannotWrite(path);
  std::move(discard).Cancel();
  return absl::OkStatus();
}

absl::Status PrepareFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    errno = error.value();
    return EnvironmentFailure(SystemError("make the folder", folder.string()));
  }
  std::string probe = (folder / ".digitlab-XXXXXX").string();
  Descriptor file(mkostemp(probe.data(), O_CLOEXEC));
  if (!file.IsOpen()) return EnvironmentFailure(SystemError("write in", folder.string()));
  unlink(probe.c_str());
  return FillAndClose(std::move(file), folder, [](const Sink& sink) { return sink("\n"); });
}

absl::StatusOr<TempFolder> TempFolder::Make() {
  std::error_code error;
  fs::path parent = fs::temp_directory_path(error);
  if (error) parent = "/tmp";
  std::string path = (fs::absolute(parent, error) / "digitlab-XXXXXX").string();
  if (mkdtemp(path.data()) == nullptr) {
    return EnvironmentFailure(SystemError("make a folder in", parent.string()));
  }
  return TempFolder(path);
}

TempFolder::TempFolder(TempFolder&& other) noexcept { path_.swap(other.path_); }

TempFolder& TempFolder::operator=(TempFolder&& other) noexcept {
  path_.swap(other.path_);
  return *this;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

}  // namespace digitlab
