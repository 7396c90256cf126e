#include "bench/run/sandbox/home.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "common/os/descriptor.h"

namespace digitlab {
namespace {

// A program may have locked its folders.
void Unlock(const std::filesystem::path& folder) {
  std::error_code error;
  if (!is_directory(symlink_status(folder, error))) return;
  permissions(folder, std::filesystem::perms::owner_all, error);
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    Unlock(entry->path());
  }
}

void RemoveBox(const std::filesystem::path& box) {
  Unlock(box);
  std::error_code ignored;
  remove_all(box, ignored);
}

}  // namespace

absl::StatusOr<Home> Home::Make(const std::filesystem::path& parent) {
  ASSIGN_OR_RETURN(TempFolder folder, TempFolder::Make(parent));
  Home home(std::move(folder));
  RETURN_IF_ERROR(PrepareFolder(home.ProgramFolder()));
  RETURN_IF_ERROR(home.RenewBox());
  return home;
}

Home::~Home() {
  if (!folder_.Path().empty()) RemoveBox(Box());
}

absl::Status Home::RenewBox() {
  RemoveBox(Box());
  std::error_code none_left;  // What cannot be removed must still not reach the next run.
  rename(Box(), Unseen("old-box-" + std::to_string(++boxes_)), none_left);
  if (mkdir(Box().c_str(), 0700) != 0)
    return EnvironmentFailure(SystemError("make the folder", Box().string()));
  for (const std::string& name : shown_)
    std::filesystem::create_symlink(kProgramFromBox + name, Box() / name);
  return absl::OkStatus();
}

void Home::ShowBesideProgram(const std::string& name) const {
  std::error_code shown_already;
  create_symlink(".." / Box().filename() / name, ProgramFolder() / name, shown_already);
}

absl::Status ScratchDiskFull() {
  return EnvironmentFailure(
      "the disk that holds the scratch folder is full: make room there, or set TMPDIR to a folder "
      "that has some");
}

std::optional<std::string> ReadLeftFile(const std::filesystem::path& path, std::size_t max_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat facts = {};
  if (fstat(file.Get(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  std::string text(std::min(static_cast<std::size_t>(facts.st_size), max_bytes), '\0');
  const ssize_t got = read(file.Get(), text.data(), text.size());
  text.resize(static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  return text;
}

}  // namespace digitlab
