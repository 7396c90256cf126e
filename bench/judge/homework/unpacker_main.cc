// Unpacks one archive. It makes only plain files and folders, so no entry can lead out of FOLDER.
#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>

#include "bench/judge/homework/unpacker.h"
#include "bench/judge/homework/zip.h"

namespace digitlab {
namespace {

constexpr const char* kDamaged = "a damaged archive";
constexpr const char* kPassword = "an archive with a password";
// libarchive takes the encrypted bytes of a RAR 5 for damaged ones.
constexpr const char* kLockedOrDamaged = "a rar that has a password, or is damaged";
constexpr const char* kStrangeMethod =
    "an archive packed by a method that we cannot read, such as Deflate64: pack it again as a "
    "plain "
    "zip";
constexpr const char* kTooLarge = "an archive past the limit on unpacked size";

[[noreturn]] void GiveUp(int status, const char* why) {
  std::fputs(why, stderr);
  std::exit(status);
}

void PrintField(const std::string& text) { std::fwrite(text.c_str(), 1, text.size() + 1, stdout); }

// A name that clashes or is too long is the archive's fault. Any other failure is the machine's.
std::string BlameForErrno() {
  for (const int fault : {ENAMETOOLONG, ENOTDIR, EEXIST, EILSEQ, EINVAL}) {
    if (errno == fault) return "an archive with a name that no file can have";
  }
  GiveUp(kUnpackerCannotWrite, std::strerror(errno));
}

class Unpacker {
 public:
  explicit Unpacker(char** arguments)
      : file_(arguments[1]),
        folder_(arguments[2]),
        most_bytes_(std::strtoull(arguments[3], nullptr, 10)),
        most_files_(std::strtoull(arguments[4], nullptr, 10)),
        assignment_(arguments[5]) {}

  void Run() {
    if (!assignment_.empty()) FindAssignment();
    while (!ReadOn()) archive_read_free(archive_);
    PrintField(std::to_string(bytes_));
    PrintField(std::to_string(files_));
  }

 private:
  int Open() {
    archive_ = archive_read_new();
    for (const auto support : {archive_read_support_format_zip_seekable,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_format_tar,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
      support(archive_);
    }
    return archive_read_open_filename(archive_, file_, block_.size());
  }

  void FindAssignment() {
    archive_entry* entry = nullptr;
    const bool opened = Open() >= ARCHIVE_WARN;
    while (opened) {
      const int status = archive_read_next_header(archive_, &entry);
      if (status == ARCHIVE_EOF || status < ARCHIVE_WARN) break;
      const char* stored = archive_entry_pathname(entry);
      std::string name = "/" + std::string(stored == nullptr ? "" : stored);
      std::ranges::replace(name, '\\', '/');
      const char* found = strcasestr(name.c_str(), ("/" + assignment_ + "/").c_str());
      if (found == nullptr) continue;
      assignment_depth_ =
          std::min<std::size_t>(assignment_depth_, std::count(name.c_str(), found, '/'));
    }
    archive_read_free(archive_);
  }

  // libarchive tells these apart only in its message.
  const char* Fault() const {
    const char* message = archive_error_string(archive_);
    const auto says = [&](const char* word) {
      return message != nullptr && strcasestr(message, word) != nullptr;
    };
    if (says("encrypt") || says("passphrase")) return kPassword;
    if (archive_format(archive_) == ARCHIVE_FORMAT_RAR_V5) return kLockedOrDamaged;
    const bool strange = says("support") || says("codec") || says("filters");
    return strange ? kStrangeMethod : kDamaged;
  }

  // False after an entry that cannot be read, which may leave libarchive unable to go on: the rest
  // of the class is then read by a fresh start.
  bool ReadOn() {
    int status = Open();
    for (std::size_t index = 0; status >= ARCHIVE_WARN; ++index) {
      archive_entry* entry = nullptr;
      status = archive_read_next_header(archive_, &entry);
      if (status == ARCHIVE_EOF) return true;
      if (status < ARCHIVE_WARN || index < entries_done_) continue;
      if (archive_entry_is_encrypted(entry) != 0) GiveUp(kArchiveRefused, kPassword);
      ++entries_done_;
      std::string path = ".";
      const std::string why = Take(entry, path);
      if (why.empty()) continue;
      PrintField(path);
      PrintField(why);
      if (std::exchange(stuck_, false)) return false;
    }
    GiveUp(kArchiveRefused, Fault());
  }

  // Returns why the entry is left out, or nothing. `path` gets as far as its name could be
  // followed.
  std::string Take(archive_entry* entry, std::string& path) {
    const char* stored = archive_entry_pathname(entry);
    if (stored == nullptr) return "an archive with a name that cannot be read";
    const std::string name =
        stored + std::string(archive_entry_filetype(entry) == AE_IFDIR ? "/" : "");
    const bool absolute = name.find_first_of("/\\") == 0 || name.find(":\\") == 1;
    for (std::size_t start = 0, depth = 0; start < name.size(); ++depth) {
      const std::size_t end = name.find_first_of("/\\", start);
      const std::string part = name.substr(start, end - start);
      if (absolute || part == ".." || depth > kMaxFolderDepth) {
        path += "/" + part;
        return depth > kMaxFolderDepth ? "an archive past the limit on the depth of folders"
                                       : "an archive with a path that leaves its folder";
      }
      if (end == std::string::npos) return TakeFile(entry, path += "/" + part);
      start = end + 1;
      if (part.empty() || part == ".") continue;
      path += "/" + part;
      if (mkdir((folder_ + "/" + path).c_str(), 0700) == 0) {
        Count();
      } else if (errno != EEXIST) {
        return BlameForErrno();
      }
      if (IsHiddenName(part) || IsToolFolder(part) ||
          (depth == assignment_depth_ && strcasecmp(part.c_str(), assignment_.c_str()) != 0))
        break;
    }
    return "";
  }

  void Count() {
    if (++files_ > most_files_) GiveUp(kArchiveRefused, "an archive past the limit on files");
  }

  std::string TakeFile(archive_entry* entry, const std::string& path) {
    Count();
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
      return std::string(kLinkReason);
    }
    if (static_cast<std::size_t>(archive_entry_size(entry)) > kMaxStudentBytes) return kTooLarge;
    const mode_t mode = 0600U | (archive_entry_perm(entry) & 0100U);
    std::string file = folder_ + "/" + path;
    // Two entries may have one name, and each may be somebody's work.
    if (access(file.c_str(), F_OK) == 0) {
      const std::size_t dot = file.rfind('.');
      file.insert(dot > file.rfind('/') ? dot : file.size(), "(" + std::to_string(files_) + ")");
    }
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
    if (descriptor < 0) return BlameForErrno();
    std::string why = Copy(descriptor);
    if (close(descriptor) != 0) GiveUp(kUnpackerCannotWrite, std::strerror(errno));
    if (!why.empty()) unlink(file.c_str());
    return why;
  }

  // The size in the header may be a lie.
  std::string Copy(int descriptor) {
    for (std::size_t size = 0; size <= kMaxStudentBytes;) {
      const ssize_t got = archive_read_data(archive_, block_.data(), block_.size());
      stuck_ = got < 0;
      if (stuck_) return Fault();
      if (got == 0) {
        bytes_ += size;
        return "";
      }
      size += got;
      if (bytes_ + size > most_bytes_) GiveUp(kArchiveRefused, kTooLarge);
      errno = ENOSPC;  // A short write sets none.
      if (write(descriptor, block_.data(), got) != got) {
        GiveUp(kUnpackerCannotWrite, std::strerror(errno));
      }
    }
    return kTooLarge;
  }

  const char* file_;
  std::string folder_;
  std::size_t most_bytes_;
  std::size_t most_files_;
  std::string assignment_;
  std::size_t assignment_depth_ = SIZE_MAX;
  archive* archive_ = nullptr;
  bool stuck_ = false;
  std::size_t entries_done_ = 0;
  std::size_t bytes_ = 0;
  std::size_t files_ = 0;
  std::array<char, 65536> block_{};
};

int PrintZipOf(const char* folder) {
  Zip zip;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ifstream stream(file.path(), std::ios::binary);
    if (!zip.Add(file.path().filename(), {std::istreambuf_iterator<char>(stream), {}})) return 1;
  }
  const std::string bytes = zip.Finish();
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}

}  // namespace
}  // namespace digitlab

int main(int count, char** arguments) {
  if (count != 2 && count != 6) return 1;
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives names in the locale's encoding.
  std::signal(SIGXFSZ, SIG_IGN);        // A limit on our files is not the archive's fault.
  constexpr rlimit kSeconds = {30, 30};
  constexpr rlimit kMemory = {rlim_t{2} << 30U, rlim_t{2} << 30U};
  setrlimit(RLIMIT_CPU, &kSeconds);
  setrlimit(RLIMIT_AS, &kMemory);
  if (count == 2) return digitlab::PrintZipOf(arguments[1]);
  digitlab::Unpacker(arguments).Run();
}
