#include "common/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/numbers.h"
#include "common/os/descriptor.h"
#include "common/os/interrupt.h"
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

// As /dev/stdout is, even when a shell has pointed it at a file.
bool NamesOurDescriptor(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(path.parent_path(), "/proc/self/fd", error);
}

// The end of a chain of links, which need not exist yet.
fs::path Destination(fs::path path) {
  std::error_code error;
  for (int hop = 0; hop < 40 && fs::is_symlink(path, error) && !NamesOurDescriptor(path); ++hop) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

}  // namespace

bool IsWithin(const fs::path& path, const fs::path& top) {
  return !top.empty() && std::ranges::mismatch(top, path).in1 == top.end();
}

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

std::string ChecksumOf(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(std::size_t{1} << 16U, '\0');
  std::size_t sum = 0;
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    block.resize(static_cast<std::size_t>(file.gcount()));
    sum = sum * 1'000'003 + std::hash<std::string>()(block);
  }
  return file.eof() ? std::to_string(sum) : "";
}

fs::path OwnFolder(const char* variable, const fs::path& in_home) {
  const auto folder = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  if (!folder(variable).empty()) return folder(variable) / "digitlab";
  return folder("HOME").empty() ? "" : folder("HOME") / in_home / "digitlab";
}

absl::Status WriteAll(int descriptor, std::string_view text, const std::string& name) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && (errno != EINTR || Interrupted())) return CannotWrite(name);
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return absl::OkStatus();
}

absl::Status WriteFile(const fs::path& path, std::string_view text) {
  return WriteFileWith(path, [text](const Sink& sink) { return sink(text); });
}

absl::Status WriteFileWith(const fs::path& path,
                           const std::function<absl::Status(const Sink&)>& write,
                           const std::function<absl::Status(const fs::path&)>& before_rename) {
  std::error_code error;
  const fs::path target = Destination(path);
  const bool inherited = NamesOurDescriptor(target);
  if (inherited || fs::is_other(path, error)) {
    // A device or a pipe has nothing to keep whole, and must not be replaced.
    int number = -1;
    Descriptor device(inherited && absl::SimpleAtoi(target.filename().string(), &number)
                          ? fcntl(number, F_DUPFD_CLOEXEC, 0)
                          : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    return device.IsOpen() ? FillAndClose(std::move(device), path, write) : CannotWrite(path);
  }
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);

  const InterruptGuard guard;  // Ctrl-C waits until the draft is renamed or removed.
  std::string draft = (target.parent_path() / ".digitlab-XXXXXX").string();
  Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
  if (!file.IsOpen()) return CannotWrite(path);
  absl::Cleanup discard = [&draft] { unlink(draft.c_str()); };
  fchmod(file.Get(), ModeFor(target));
  RETURN_IF_ERROR(FillAndClose(std::move(file), path, write));
  if (before_rename) RETURN_IF_ERROR(before_rename(draft));
  if (rename(draft.c_str(), target.c_str()) != 0) return CannotWrite(path);
  std::move(discard).Cancel();
  return absl::OkStatus();
}

absl::Status CheckWritable(const fs::path& path) {
  const fs::path target = Destination(path);
  struct stat old = {};
  if (stat(path.c_str(), &old) != 0) return errno == ELOOP ? CannotWrite(path) : absl::OkStatus();
  if (S_ISDIR(old.st_mode)) return BadInput(Printable(path.string()) + " is a folder, not a file");
  if (!S_ISREG(old.st_mode) || NamesOurDescriptor(target)) return absl::OkStatus();
  if ((old.st_mode & S_IWUSR) == 0 || access(path.c_str(), W_OK) != 0) {
    return BadInput(Printable(path.string()) +
                    " is read-only, so it is left as it is; move it, or allow writing to it");
  }
  return access((target.parent_path() / ".").c_str(), W_OK) == 0 ? absl::OkStatus()
                                                                 : CannotWrite(path);
}

absl::Status PrepareFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    errno = error.value();
    return EnvironmentFailure(SystemError("make the folder", folder.string()));
  }
  const InterruptGuard guard;
  std::string probe = (folder / ".digitlab-XXXXXX").string();
  Descriptor file(mkostemp(probe.data(), O_CLOEXEC));
  if (!file.IsOpen()) return EnvironmentFailure(SystemError("write in", folder.string()));
  unlink(probe.c_str());
  return FillAndClose(std::move(file), folder, [](const Sink& sink) { return sink("\n"); });
}

absl::StatusOr<TempFolder> TempFolder::Make(fs::path parent) {
  std::error_code error;
  if (parent.empty()) parent = fs::temp_directory_path(error);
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
