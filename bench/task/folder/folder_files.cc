#include "bench/task/folder/folder_files.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "bench/task/task.h"
#include "common/os/files.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr int kMaxFolderDepth = 20;
constexpr std::size_t kMaxKeptFileBytes = 4 << 20;
constexpr std::size_t kMaxKeptBytes = 64 << 20;

constexpr const char* kPartsThatWeRead =
    "problem.yaml digitlab.yaml statement problem_statement solution attachments data include "
    "submissions output_validator output_validators static_validator shapes";

// For a name that is nearly one of those; otherwise empty.
std::string WhereItBelongs(const std::string& name) {
  const std::string lower =
      absl::StrReplaceAll(absl::AsciiStrToLower(name), {{"-", "_"}, {" ", "_"}});
  std::string stem = lower.substr(0, lower.find('.'));
  if (IsAmong(lower.substr(stem.size()), ".yaml .yml .yaml.txt")) {
    if (IsAmong(stem, "problem digitlab")) return stem + ".yaml";
    if (IsAmong(stem, "test_group testdata")) return "data/secret/" + stem + ".yaml";
  }
  if (IsAmong(stem, "output_validator output_validators")) return stem;
  return IsAmong(lower, kPartsThatWeRead) ? lower : "";
}

// What the format says to overlook, and what editors and systems leave behind.
bool IsLitter(const std::string& name) {
  return name.starts_with('.') || name.starts_with('-') || name.ends_with('~') ||
         name.ends_with("Zone.Identifier") ||
         IsAmong(name, "__MACOSX __pycache__ Thumbs.db desktop.ini");
}

}  // namespace

FolderFiles::FolderFiles(const std::string& typed) : typed_(typed) {
  std::error_code error;
  top_ = canonical(typed_, error);
  if (error)
    throw BadInput("there is no folder " + Printable(typed) +
                   "; digitlab new writes one to start from");
  if (!is_directory(top_))
    throw BadInput(Printable(typed) +
                   " is a file, and a problem is a folder; unpack it if it is an archive");
  for (const auto& entry : std::filesystem::directory_iterator(top_)) {
    const std::string name = entry.path().filename();
    if (IsAmong(name, kPartsThatWeRead)) {
      Add(name, 0);
    } else if (const std::string right = WhereItBelongs(name);
               !right.empty() && !exists(top_ / right)) {
      Refuse(name, "it would not be read: it belongs " +
                       std::string(HasAny(right, {"."}) ? "at " : "in the folder ") + right);
    }
  }
}

void FolderFiles::Add(const std::string& name, int depth) {
  if (++entries_ > kMaxFolderFiles) Refuse("", "it holds over " + Counted(kMaxFolderFiles, "file"));
  if (depth > kMaxFolderDepth)
    Refuse(name, "folders nest too deeply here, as when a link leads to itself");
  std::error_code error;
  const std::filesystem::path real = canonical(top_ / name, error);
  if (error) Refuse(name, "it is a link to nothing, or cannot be read: " + error.message());
  if (!IsWithin(real, top_)) Refuse(name, "it is a link that leads out of the folder");
  if (is_directory(real)) {
    for (const auto& entry : std::filesystem::directory_iterator(real)) {
      const std::string inner = entry.path().filename();
      if (!IsLitter(inner)) Add((std::filesystem::path(name) / inner).string(), depth + 1);
    }
    return;
  }
  if (!is_regular_file(real)) Refuse(name, "it is no ordinary file");
  const std::uintmax_t size = file_size(real);
  if (size > kMaxTestFileBytes) Refuse(name, "it is larger than " + FormatBytes(kMaxTestFileBytes));
  bytes_ += size;
  if (bytes_ > kMaxFolderBytes) Refuse("", "it holds over " + FormatBytes(kMaxFolderBytes));
  files_.insert(name);
}

std::vector<std::string> FolderFiles::Under(const std::string& folder) const {
  return {files_.lower_bound(folder + '/'),
          files_.lower_bound(folder + static_cast<char>('/' + 1))};
}

std::vector<std::string> FolderFiles::Entries(const std::string& folder) const {
  std::set<std::string> entries;
  for (const std::string& file : Under(folder))
    entries.insert(file.substr(0, file.find('/', folder.size() + 1)));
  return {entries.begin(), entries.end()};
}

std::string FolderFiles::Path(const std::string& name) const {
  return name.empty() ? typed_ : typed_ / name;
}

void FolderFiles::Refuse(const std::string& name, const std::string& reason) const {
  throw BadInput(Printable(Path(name), 400) + ": " + reason);
}

void FolderFiles::Skip(const std::string& name, const std::string& why) {
  skipped.push_back(Printable(name) + ": " + why);
}

void FolderFiles::Keep(const std::string& file, std::size_t bytes) {
  kept_bytes_ += bytes;
  if (kept_bytes_ > kMaxKeptBytes)
    Refuse(file, "the folder's programs and texts come to over " + FormatBytes(kMaxKeptBytes));
}

std::string FolderFiles::Bytes(const std::string& file) {
  absl::StatusOr<std::string> bytes = ReadFile(Path(file), kMaxKeptFileBytes);
  if (!bytes.ok()) throw absl::Status(bytes.status());
  Keep(file, bytes->size());
  return *std::move(bytes);
}

std::string FolderFiles::Text(const std::string& file) {
  const std::string text =
      absl::StrReplaceAll(DecodeText(Bytes(file)), {{"\r\n", "\n"}, {"\r", "\n"}});
  if (const absl::Status zero = CheckNoZeroByte(text.substr(0, 2), Printable(Path(file)));
      !zero.ok())
    throw absl::Status(zero);
  for (const auto& [mark, value] : constants) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1))
      Keep(file, value.size());
  }
  return absl::StrReplaceAll(text, constants);
}

std::string PlainName(const std::string& name, const std::string& otherwise) {
  constexpr std::size_t kLongest = 40;
  std::string plain;
  for (const char letter : name) {
    if (absl::ascii_isalnum(letter) || letter == '_') {
      plain += letter;
    } else if (!plain.empty() && !plain.ends_with('-')) {
      plain += '-';
    }
  }
  plain.resize(std::min(plain.size(), kLongest));
  if (plain.ends_with('-')) plain.pop_back();
  return plain.empty() ? otherwise : plain;
}

}  // namespace digitlab
