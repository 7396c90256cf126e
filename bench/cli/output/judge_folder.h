// What `judge --out` writes: the leaderboard's page and plot, and a feedback file for each program.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/judge/feedback/leaderboard.h"

namespace digitlab {

inline constexpr const char* kLeaderboardPage = "leaderboard.html";

// Fails now, before the slow work, for whatever would make WriteJudgeFolder fail after it.
absl::Status PrepareJudgeFolder(const std::filesystem::path& folder,
                                const std::vector<Submission>& programs);

absl::Status WriteJudgeFolder(const std::filesystem::path& folder, const Leaderboard& board,
                              const std::vector<Submission>& programs);

}  // namespace digitlab
