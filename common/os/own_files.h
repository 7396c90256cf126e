// Writing into a folder that a user chose, without harming what they keep there.
#pragma once

#include <filesystem>
#include <string_view>

#include "common/model/status.h"

namespace digitlab {

// A file is ours if its first kilobyte holds this, in a comment of whatever kind its format has.
inline constexpr std::string_view kSignature = "Written by digitlab";

// Fails if something is at `path` that digitlab did not write. Call it before slow work.
absl::Status CheckReplaceable(const std::filesystem::path& path);

// CheckReplaceable, then WriteFile. `text` must hold the signature.
absl::Status WriteOwnFile(const std::filesystem::path& path, std::string_view text);

}  // namespace digitlab
