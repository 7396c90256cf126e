// What a student is told about their program.
#pragma once

#include <string>

#include "bench/judge/feedback/leaderboard.h"

namespace digitlab {

// The command that runs `program` on its counterexample again. `digitlab` is how to call us.
std::string ReplayCommand(const Leaderboard& board, const Counterexample& example,
                          const std::string& digitlab, const std::string& program);

// The verdict, its reason, the counterexample and any warnings. No line for an empty `replay`.
std::string Findings(const Leaderboard& board, const Judgement& judgement,
                     const std::string& replay);

// The whole file to hand back, with a line for each test. It names no other student.
std::string FeedbackFile(const Leaderboard& board, const Standing& standing);

// For each program, a different file name that is made from its own, and is safe on any system.
std::vector<std::string> FeedbackFileNames(const std::vector<Submission>& programs);

// One word for a POSIX shell, safe to print.
std::string ShellWord(const std::string& text);

}  // namespace digitlab
