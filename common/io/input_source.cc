#include "common/io/input_source.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "common/model/approach.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<InputSource> InputSource::Open(const std::filesystem::path& path) {
  const bool standard_input = path.empty() || path == "-";
  InputSource source(standard_input ? "standard input" : Printable(path.string()));
  const int descriptor = standard_input ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                        : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return BadInput(SystemError("read", source.name_));
  source.descriptor_ = Descriptor(descriptor);
  struct stat file = {};
  if (fstat(descriptor, &file) != 0) return BadInput(SystemError("read", source.name_));
  if (S_ISDIR(file.st_mode)) return BadInput(source.name_ + " is a directory, not a file");
  if (isatty(descriptor) == 1) Note("Type the count and the numbers, then Enter and Ctrl-D.");
  const bool mappable =
      S_ISREG(file.st_mode) && file.st_size > 0 && lseek(descriptor, 0, SEEK_CUR) == 0;
  if (mappable) source.mapped_ = MappedFile::Map(descriptor, file, kTextPadding);
  if (source.mapped_) {
    source.ahead_ = source.mapped_->Text();
    source.ended_ = true;
  } else {
    source.Reserve(std::size_t{1} << 17U);
  }
  source.ConvertIfUtf16();
  return source;
}

InputSource InputSource::FromText(std::string_view text) {
  InputSource source("input");
  source.ahead_ = text;
  source.Reserve(text.size());
  source.ended_ = true;
  source.ConvertIfUtf16();
  return source;
}

absl::Status InputSource::ReadError() const {
  if (!mapped_ || !mapped_->Changed()) return read_error_;
  return BadInput(name_ + " changed as it was read: let its writer finish, and try again");
}

void InputSource::ConvertIfUtf16() {
  const std::string encoding = DetectUtf16(Peek(4));
  if (encoding.empty()) return;
  std::string text;
  if (Peek(kMaxUtf16Bytes + 1).size() > kMaxUtf16Bytes) {
    read_error_ = BadInput(name_ + " is over 2 GB of UTF-16: save it as UTF-8");
  } else {
    text = ConvertToUtf8(ahead_, encoding);
  }
  ahead_ = text;
  Reserve(text.size());
  ended_ = true;
  was_utf16_ = true;
}

void InputSource::Reserve(std::size_t capacity) {
  decltype(bytes_) larger(new char[capacity + kTextPadding]);
  std::fill_n(std::ranges::copy(ahead_, larger.get()).out, kTextPadding, '\0');
  bytes_ = std::move(larger);
  capacity_ = capacity;
  ahead_ = {bytes_.get(), ahead_.size()};
}

void InputSource::Refill(std::size_t wanted) {
  std::memmove(bytes_.get(), ahead_.data(), ahead_.size());
  ahead_ = {bytes_.get(), ahead_.size()};
  while (ahead_.size() < wanted && !ended_) {
    // Grow with what has arrived, never by what the input only promises.
    if (ahead_.size() == capacity_) Reserve(std::min(wanted, capacity_ * 8));
    const ssize_t got =
        read(descriptor_.Get(), bytes_.get() + ahead_.size(), capacity_ - ahead_.size());
    if (got < 0 && errno == EINTR && !Interrupted()) continue;
    if (got < 0) read_error_ = EnvironmentFailure(SystemError("read", name_));
    if (got > 0) ahead_ = {bytes_.get(), ahead_.size() + static_cast<std::size_t>(got)};
    ended_ = got <= 0;
  }
  std::fill_n(bytes_.get() + ahead_.size(), kTextPadding, '\0');
}

}  // namespace digitlab
