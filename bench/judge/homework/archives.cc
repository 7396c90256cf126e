#include "bench/judge/homework/archives.h"

#include "absl/strings/str_split.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// libarchive does not take a zip with no entries for a zip.
bool IsEmptyArchive(const fs::path& archive) {
  const absl::StatusOr<std::string> bytes = ReadFile(archive, 1000);
  return bytes.ok() && (bytes->empty() || bytes->starts_with("PK\5\6"));
}

}  // namespace

absl::StatusOr<fs::path> Scratch::NewFolder() {
  if (!top_) {
    ASSIGN_OR_RETURN(top_, TempFolder::Make());
  }
  fs::path folder = top_->Path().lexically_normal() / std::to_string(++folders_);
  std::error_code error;
  if (fs::create_directory(folder, error)) return folder;
  return EnvironmentFailure("cannot make " + Printable(folder.string()) + ": " + error.message());
}

absl::StatusOr<fs::path> Scratch::Unpacker() {
  if (!unpacker_.empty()) return unpacker_;
  ASSIGN_OR_RETURN(const fs::path folder, NewFolder());
  RETURN_IF_ERROR(WriteFile(folder / "unpacker", UnpackerBytes()));
  fs::permissions(folder / "unpacker", fs::perms::owner_all);
  return unpacker_ = folder / "unpacker";
}

absl::StatusOr<Unpacked> Unpack(const fs::path& archive, const Allowance& allowance,
                                const std::string& assignment, Scratch& scratch) {
  ASSIGN_OR_RETURN(const fs::path unpacker, scratch.Unpacker());
  ASSIGN_OR_RETURN(const fs::path folder, scratch.NewFolder());
  if (IsEmptyArchive(archive)) return Unpacked{folder, std::string(kEmptyReason)};
  ASSIGN_OR_RETURN(
      const ProcessResult result,
      RunProcess({.arguments = {unpacker, archive, folder, std::to_string(allowance.bytes),
                                std::to_string(allowance.files), assignment},
                  .timeout_seconds = 3600}));
  if (Interrupted()) return absl::CancelledError("interrupted");
  if (result.exit_status == kArchiveRefused) return Unpacked{folder, result.errors};
  if (result.exit_status > 128) {
    return Unpacked{folder, "a damaged archive, or one that takes too long to unpack"};
  }
  const std::vector<std::string> fields = absl::StrSplit(result.output, '\0', absl::SkipEmpty());
  if (result.exit_status != 0 || fields.size() < 2) {
    return EnvironmentFailure("cannot unpack into " + Printable(folder.string()) + ": " +
                              Printable(result.errors));
  }
  Unpacked unpacked{.folder = folder,
                    .used = {std::stoull(fields[fields.size() - 2]), std::stoull(fields.back())}};
  for (std::size_t at = 0; at + 2 < fields.size(); at += 2) {
    unpacked.left_out.emplace(folder.string() + (fields[at] == "." ? "/." : fields[at].substr(1)),
                              fields[at + 1]);
  }
  return unpacked;
}

absl::StatusOr<std::string> ZipOf(const std::map<std::string, std::string>& files) {
  Scratch scratch;
  ASSIGN_OR_RETURN(const fs::path unpacker, scratch.Unpacker());
  ASSIGN_OR_RETURN(const fs::path folder, scratch.NewFolder());
  for (const auto& [name, text] : files) RETURN_IF_ERROR(WriteFile(folder / name, text));
  ASSIGN_OR_RETURN(const ProcessResult result, RunProcess({{unpacker, folder}}));
  if (result.exit_status == 0) return result.output;
  return EnvironmentFailure("cannot make a zip: " + Printable(result.errors));
}

}  // namespace digitlab
