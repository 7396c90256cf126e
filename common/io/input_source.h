// The bytes of an input: a mapped file, a stream read as it is needed, or text in memory.
// UTF-16 is read whole on opening, and becomes UTF-8 that still starts with its byte-order mark.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "common/io/mapped_file.h"
#include "common/model/status.h"
#include "common/os/descriptor.h"

namespace digitlab {

class InputSource {
 public:
  // "" or "-" is standard input.
  static absl::StatusOr<InputSource> Open(const std::filesystem::path& path);
  static InputSource FromText(std::string_view text);

  // For messages.
  const std::string& Name() const { return name_; }

  bool WasUtf16() const { return was_utf16_; }

  // The bytes ahead: at least `wanted` of them, unless the input ends first. kTextPadding more can
  // be read past them. The view lasts until the next Peek.
  std::string_view Peek(std::size_t wanted) {
    if (ahead_.size() < wanted && !ended_) Refill(wanted);
    return ahead_;
  }

  void Skip(std::size_t bytes) {
    ahead_.remove_prefix(bytes);
    skipped_ += bytes;
  }

  std::size_t BytesSkipped() const { return skipped_; }

  // Whether Peek shows all that is left.
  bool Ended() const { return ended_; }

  // A failed read, or a file that changed meanwhile, looks like any other input until this is
  // checked.
  absl::Status ReadError() const;

 private:
  explicit InputSource(std::string name) : name_(std::move(name)) {}

  void ConvertIfUtf16();
  void Reserve(std::size_t capacity);
  void Refill(std::size_t wanted);

  std::string name_;
  Descriptor descriptor_;
  std::unique_ptr<MappedFile> mapped_;
  std::unique_ptr<char[]> bytes_;  // NOLINT(modernize-avoid-c-arrays): a vector would fill it.
  std::size_t capacity_ = 0;
  std::string_view ahead_;
  std::size_t skipped_ = 0;
  bool ended_ = false;
  bool was_utf16_ = false;
  absl::Status read_error_;
};

}  // namespace digitlab
