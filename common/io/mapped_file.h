// A file in memory, which survives being changed by someone else while it is read.
#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <memory>
#include <string_view>

namespace digitlab {

class MappedFile {
 public:
  // With `padding` zeros after it. Null if it cannot be mapped, or while another file is. The
  // descriptor must stay open.
  static std::unique_ptr<MappedFile> Map(int descriptor, const struct stat& facts,
                                         std::size_t padding);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  // What is cut off the file reads as zeros.
  std::string_view Text() const { return text_; }

  // If so, nothing that was read from it can be trusted.
  bool Changed() const;

 private:
  MappedFile(int descriptor, const struct stat& facts) : descriptor_(descriptor), facts_(facts) {}

  int descriptor_;
  struct stat facts_;
  std::string_view text_;
};

}  // namespace digitlab
