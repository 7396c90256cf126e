#pragma once

#include <unistd.h>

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
  void Close() {
    if (IsOpen()) close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Channel {
  Descriptor reader;
  Descriptor writer;
};

absl::StatusOr<Channel> MakePipe();
absl::StatusOr<Channel> MakeSocketPair();

}  // namespace digitlab
