#include "common/os/descriptor.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>

#include "common/os/files.h"
#include "common/os/interrupt.h"

namespace digitlab {

absl::StatusOr<Channel> MakePipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return EnvironmentFailure(SystemError("make", "a pipe"));
  return Channel{Descriptor(ends[0]), Descriptor(ends[1])};
}

absl::StatusOr<Channel> MakeSocketPair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return EnvironmentFailure(SystemError("make", "a socket"));
  }
  return Channel{Descriptor(ends[0]), Descriptor(ends[1])};
}

absl::StatusOr<Descriptor> MakeScratchFile() {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder folder, TempFolder::Make());
  const std::filesystem::path path = folder.Path() / "scratch";
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file.IsOpen()) return EnvironmentFailure(SystemError("write", path.string()));
  return file;
}

absl::StatusOr<std::string> ReadScratchFile(const Descriptor& file) {
  std::string text(std::max<off_t>(lseek(file.Get(), 0, SEEK_END), 0), '\0');
  if (pread(file.Get(), text.data(), text.size(), 0) == std::ssize(text)) return text;
  return EnvironmentFailure(SystemError("read", "a temporary file"));
}

}  // namespace digitlab
