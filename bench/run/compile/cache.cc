// An entry is a file and its label. The label holds the whole key, so that names may collide, and
// then a line for each file that went into it, and the checksum of them all.
#include "bench/run/compile/cache.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bench/run/sandbox/tools.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxLabelBytes = 20 << 20;
constexpr std::uintmax_t kRoomToLeave = std::uintmax_t{1} << 30U;

fs::path EntryFor(const fs::path& folder, const std::string& key) {
  return folder / absl::StrCat(absl::Hex(std::hash<std::string>()(key)));
}

fs::path LabelOf(fs::path entry) { return entry += ".label"; }

std::string LabelText(const std::string& key, const std::vector<std::string>& made_from,
                      const fs::path& file) {
  std::string label = key + '\n';
  for (const std::string& path : made_from)
    absl::StrAppend(&label, path, "\t", FileStamp(path), "\n");
  return absl::StrCat(label, std::hash<std::string>()(label), " ", ChecksumOf(file));
}

bool CopyIfRoomy(const fs::path& from, const fs::path& to) {
  std::error_code error;
  return HasRoomToSpare(to.parent_path()) &&
         fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
}

void Trim(const fs::path& folder, std::uintmax_t max_bytes) {
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::uintmax_t bytes = entry->file_size(error);
    if (!error) files.emplace_back(entry->last_write_time(error), bytes, *entry);
  }
  std::ranges::sort(files, std::greater());
  for (std::uintmax_t total = 0; const auto& [used, bytes, path] : files) {
    total += bytes;
    if (total > max_bytes) fs::remove(path, error);
  }
}

}  // namespace

bool HasRoomToSpare(const fs::path& folder) {
  std::error_code error;
  return fs::space(folder, error).available > kRoomToLeave && !error;
}

fs::path CacheFolder() {
  const fs::path wanted = OwnFolder("XDG_CACHE_HOME", ".cache");
  // Under sudo, the home may be someone else's.
  fs::path nearest = wanted;
  struct stat facts = {};
  while (nearest.has_relative_path() && stat(nearest.c_str(), &facts) != 0)
    nearest = nearest.parent_path();
  if (wanted.empty() || (facts.st_uid != geteuid() && (facts.st_mode & S_ISVTX) == 0)) return {};

  std::error_code error;
  fs::path folder = fs::weakly_canonical(wanted, error) / "builds";
  if (error || IsWithin(folder, "/usr") || IsWithin(folder, ToolsPrefix())) return {};
  fs::create_directories(folder.parent_path(), error);
  mkdir(folder.c_str(), S_IRWXU);
  const bool ours = lstat(folder.c_str(), &facts) == 0 && facts.st_uid == geteuid() &&
                    facts.st_mode % 01000 == S_IRWXU && access(folder.c_str(), W_OK) == 0;
  return ours ? folder : "";
}

std::string FileStamp(const fs::path& file) {
  struct stat facts = {};
  if (stat(file.c_str(), &facts) != 0) return "absent";
  // A package manager sets the time of writing as it likes, but not the time of change.
  return absl::StrCat(facts.st_size, " ", facts.st_ctim.tv_sec, ".", facts.st_ctim.tv_nsec);
}

void StoreInCache(const std::string& key, const fs::path& file,
                  const std::vector<std::string>& made_from, std::uintmax_t max_bytes) {
  const fs::path folder = CacheFolder();
  if (folder.empty()) return;
  // Two runs may write at once, or one may be killed. The checksum then fails, or is right.
  const fs::path entry = EntryFor(folder, key);
  std::error_code absent;
  fs::remove(entry, absent);
  if (CopyIfRoomy(file, entry))
    WriteFile(LabelOf(entry), LabelText(key, made_from, file)).IgnoreError();
  Trim(folder, max_bytes);
}

bool FetchFromCache(const std::string& key, const fs::path& to) {
  const fs::path folder = CacheFolder();
  if (folder.empty()) return false;
  const fs::path entry = EntryFor(folder, key);
  const std::string label = ReadFile(LabelOf(entry), kMaxLabelBytes).value_or("");
  if (!label.starts_with(key + '\n')) return false;
  std::vector<std::string> made_from = absl::StrSplit(label.substr(key.size() + 1), '\n');
  made_from.pop_back();
  for (std::string& line : made_from) line.resize(std::min(line.size(), line.rfind('\t')));

  std::error_code error;
  if (!CopyIfRoomy(entry, to) || LabelText(key, made_from, to) != label) {
    fs::remove(to, error);
    return false;
  }
  for (const fs::path& used : {entry, LabelOf(entry)})
    fs::last_write_time(used, fs::file_time_type::clock::now(), error);
  return true;
}

}  // namespace digitlab
