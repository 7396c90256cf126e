// When root runs digitlab, a judged program runs as some other user.
#pragma once

#include <sys/types.h>

#include <array>

#include "bench/run/sandbox/home.h"

namespace digitlab {

// For a container that has too few users to give each home its own.
inline constexpr uid_t kNobody = 65534;

// Not so for an ordinary user who only goes by that name, as after `unshare -r`.
bool RunByRoot();

bool AnyoneMayEnter(const std::filesystem::path& folder);

// Gives what the home holds, and the pipes among `streams`, to a user with no account and no other
// file. Returns its number, which is also its group's.
absl::StatusOr<uid_t> HandOver(const Home& home, const std::array<int, 3>& streams);

}  // namespace digitlab
