// What `judge --out` writes: the leaderboard's page and plot, a feedback file for each program, and
// what goes back to Moodle.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/judge/feedback/leaderboard.h"
#include "bench/judge/homework/class_list.h"

namespace digitlab {

inline constexpr const char* kLeaderboardPage = "leaderboard.html";

// Fails now, before the slow work, for whatever would make WriteJudgeFolder fail after it.
absl::Status PrepareJudgeFolder(const std::filesystem::path& folder,
                                const std::vector<Submission>& programs, const ClassList& list);

absl::Status WriteJudgeFolder(const std::filesystem::path& folder, const Leaderboard& board,
                              const std::vector<Submission>& programs, const ClassList& list);

}  // namespace digitlab
