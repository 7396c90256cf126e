// The store's tables, and the way up from each earlier format.
#pragma once

#include "bench/classroom/store/database.h"

namespace digitlab::classroom {

inline constexpr int kStoreVersion = 2;

// Makes a new store, or upgrades an old one, all or nothing. One that is damaged, or of a later
// version, is refused and left as it is.
absl::Status PrepareTables(const Database& database);

}  // namespace digitlab::classroom
