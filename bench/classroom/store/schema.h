// The store's tables, and the way up from each earlier format.
#pragma once

#include <string>

#include "bench/classroom/store/database.h"

namespace digitlab::classroom {

inline constexpr int kStoreVersion = 3;

// The time as `joined_at` and `last_set_at` have it, which sorts as text.
inline const std::string kSqlNow = "strftime('%Y-%m-%dT%H:%M:%fZ')";

// Makes a new store, or upgrades an old one, all or nothing. One that is damaged, or of a later
// version, is refused and left as it is.
absl::Status PrepareTables(const Database& database);

}  // namespace digitlab::classroom
