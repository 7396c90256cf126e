#include "common/os/own_files.h"

#include <sys/xattr.h>

#include <fstream>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "common/os/interrupt.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

constexpr const char* kChecksumAttribute = "user.digitlab.checksum";

// A disk with no attributes, such as a FAT stick, forgets this, and its files are then all kept.
std::string MarkAsOurs(const fs::path& path) {
  std::string sum = ChecksumOf(path);
  setxattr(path.c_str(), kChecksumAttribute, sum.data(), sum.size(), 0);
  return sum;
}

bool IsMarkedWith(const fs::path& path, const std::string& sum) {
  std::string mark(sum.size(), '\0');
  return getxattr(path.c_str(), kChecksumAttribute, mark.data(), mark.size()) > 0 && mark == sum;
}

// The rule. `keep` is called once the new file is whole, just before it takes the old one's place.
absl::Status ReplaceOrKeep(const fs::path& path,
                           const std::function<absl::Status(const Sink&)>& write,
                           const std::function<absl::Status()>& keep, bool even_if_ours) {
  return WriteFileWith(path, write, [&](const fs::path& draft) {
    const std::string fresh = MarkAsOurs(draft);
    if (std::error_code error; !fs::is_regular_file(path, error) || fs::is_empty(path, error)) {
      return absl::OkStatus();
    }
    const std::string old = ChecksumOf(path);
    const bool spare = !old.empty() && (old == fresh || (!even_if_ours && IsMarkedWith(path, old)));
    return spare ? absl::OkStatus() : keep();
  });
}

// Never over anything, even if another run takes the name at the same moment.
absl::Status KeepCopy(const fs::path& path, const fs::path& copy) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(copy, error))) return absl::AlreadyExistsError("");
  fs::create_directories(copy.parent_path(), error);
  if (fs::copy_file(path, copy, error)) {
    fs::last_write_time(copy, fs::last_write_time(path, error), error);
    return absl::OkStatus();
  }
  if (error == std::errc::file_exists) return absl::AlreadyExistsError("");
  const std::string cause = error.message();
  fs::remove(copy, error);
  return EnvironmentFailure("cannot keep a copy of " + Printable(path.string()) +
                            ", so it is left as it is: " + cause);
}

absl::StatusOr<fs::path> NewKeptFolder(const fs::path& parent) {
  std::error_code error;
  fs::create_directories(parent, error);
  for (int number = 1;; ++number) {
    fs::path folder = parent / absl::StrCat(std::string(kKeptFolderPrefix), number);
    if (fs::create_directory(folder, error)) return folder;
    if (error && error != std::errc::file_exists) {
      return EnvironmentFailure("cannot make " + Printable(folder.string()) + ": " +
                                error.message());
    }
  }
}

}  // namespace

absl::Status SaveFile(const fs::path& path, std::string_view text, const std::string& reason) {
  return SaveFileWith(path, [text](const Sink& sink) { return sink(text); }, reason);
}

absl::Status SaveFileWith(const fs::path& path,
                          const std::function<absl::Status(const Sink&)>& write,
                          const std::string& reason) {
  RETURN_IF_ERROR(CheckWritable(path));
  const auto keep = [&]() -> absl::Status {
    for (int number = 1;; ++number) {
      const fs::path copy = fs::path(path).replace_extension(
          absl::StrCat(std::string(kKeptInfix), number, path.extension().string()));
      absl::Status status = KeepCopy(path, copy);
      if (absl::IsAlreadyExists(status)) continue;
      if (status.ok()) {
        Note(absl::StrCat("note: the old ", Printable(path.string(), 4096), " ",
                          reason.empty() ? "may hold someone's work" : reason,
                          ", so it is kept as ", Printable(copy.string(), 4096)));
      }
      return status;
    }
  };
  return ReplaceOrKeep(path, write, keep, !reason.empty());
}

absl::Status SaveFiles(const std::map<std::string, std::string>& files, const fs::path& folder,
                       const Keeping& keeping) {
  for (const auto& [name, text] : files) RETURN_IF_ERROR(CheckWritable(folder / name));
  const InterruptGuard guard(InterruptGuard::Waits::kEnd);
  fs::path kept_folder;
  std::vector<std::string> kept;
  absl::Status status;
  for (auto file = files.begin(); file != files.end() && status.ok(); ++file) {
    const fs::path path = folder / file->first;
    const std::string& text = file->second;
    if (std::error_code absent; fs::file_size(path, absent) == text.size() &&
                                ReadFile(path, text.size()).value_or("") == text) {
      MarkAsOurs(path);
      continue;
    }
    const auto keep = [&]() -> absl::Status {
      if (kept_folder.empty()) {
        ASSIGN_OR_RETURN(kept_folder,
                         NewKeptFolder(keeping.parent.empty() ? folder : keeping.parent));
      }
      RETURN_IF_ERROR(KeepCopy(path, kept_folder / file->first));
      kept.push_back(file->first);
      return absl::OkStatus();
    };
    status = ReplaceOrKeep(path, [&](const Sink& sink) { return sink(text); }, keep, false);
  }
  if (!kept.empty()) {
    Note(absl::StrCat("note: kept ", Counted(kept.size(), "old file"),
                      " that may hold someone's work in ", Printable(kept_folder.string(), 4096),
                      keeping.anonymous ? "" : ": " + Printable(absl::StrJoin(kept, ", "), 300)));
  }
  return status;
}

bool IsSigned(const fs::path& path) {
  if (std::error_code error; !fs::is_regular_file(path, error)) return false;
  std::string start(1024, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find(kSignature) != std::string::npos;
}

}  // namespace digitlab
