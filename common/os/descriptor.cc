#include "common/os/descriptor.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <array>

#include "common/os/files.h"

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

}  // namespace digitlab
