// What a compiler has made, kept for the next run. No program is shown this folder: it gets a copy.
// Nothing here can fail, since a file that is missing, damaged or stale is simply made again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace digitlab {

inline constexpr std::uintmax_t kMaxCacheBytes = std::uintmax_t{500} << 20U;

// The judge's own work must never lack the room that a copy took.
bool HasRoomToSpare(const std::filesystem::path& folder);

// Made if need be. Empty if there is none that is ours alone, and out of a program's reach.
std::filesystem::path CacheFolder();

// For a key: it changes whenever the file is replaced or written to.
std::string FileStamp(const std::filesystem::path& file);

// The entry holds until any file in `made_from` changes. Those least lately used make room for it.
void StoreInCache(const std::string& key, const std::filesystem::path& file,
                  const std::vector<std::string>& made_from,
                  std::uintmax_t max_bytes = kMaxCacheBytes);

// Whether there was one, which is then copied to `to`.
bool FetchFromCache(const std::string& key, const std::filesystem::path& to);

}  // namespace digitlab
