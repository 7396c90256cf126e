// Writes a zip in memory. Whoever includes this links libarchive, and sets a UTF-8 locale.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>
#include <string>

namespace digitlab {

class Zip {
 public:
  Zip() {
    const auto append = [](archive* /*zip*/, void* bytes, const void* data, std::size_t size) {
      static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
      return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip_.get());
    archive_write_set_bytes_in_last_block(zip_.get(), 1);
    archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr);
  }

  [[nodiscard]] bool Add(const std::string& path, const std::string& text) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    return archive_write_header(zip_.get(), entry.get()) >= ARCHIVE_WARN &&
           archive_write_data(zip_.get(), text.data(), text.size()) == std::ssize(text);
  }

  std::string Finish() {
    archive_write_close(zip_.get());
    return std::move(bytes_);
  }

 private:
  std::string bytes_;
  std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(),
                                                               archive_write_free};
};

}  // namespace digitlab
