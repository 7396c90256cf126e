#pragma once

#include <unistd.h>

#include <string>
#include <utility>

#include "common/model/status.h"

namespace digitlab {

// A file descriptor, closed when this goes out of scope.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { Close(); }

  int Get() const { return number_; }
  bool IsOpen() const { return number_ >= 0; }
  // False if the system reports a failure, such as a write that it had put off.
  bool Close() { return !IsOpen() || close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

struct Channel {
  Descriptor reader;
  Descriptor writer;
};

absl::StatusOr<Channel> MakePipe();
absl::StatusOr<Channel> MakeSocketPair();

// In the temporary folder, but with no name: it is gone even after a Ctrl-C.
absl::StatusOr<Descriptor> MakeScratchFile();
absl::StatusOr<std::string> ReadScratchFile(const Descriptor& file);

}  // namespace digitlab
