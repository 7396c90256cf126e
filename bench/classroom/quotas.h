// What a classroom takes before it refuses. docs/classroom.md states each of these.
#pragma once

#include <cstddef>

namespace digitlab::classroom {

inline constexpr std::size_t kMaxSubmittedBytes = 128 << 10;
inline constexpr std::size_t kMaxBodyBytes = 1 << 20;  // Such a source fits, however it is escaped.
inline constexpr std::size_t kMaxServedFileBytes = 64 << 20;
inline constexpr std::size_t kMaxNameCharacters = 40;
inline constexpr std::size_t kMaxStudents = 500;
inline constexpr std::size_t kMaxAttempts = 300;  // Of one student, in all.
inline constexpr std::size_t kMaxWaitingEach = 5;
inline constexpr std::size_t kMaxWaiting = 1000;
inline constexpr std::size_t kMaxTestedSize = 1'000'000;  // The server holds the tests in memory.

// So many at once, and then one after each pause.
struct Rate {
  int burst = 0;
  int pause_seconds = 0;
};
inline constexpr Rate kSubmissionRate = {10, 6};  // For each student.
inline constexpr Rate kWrongCodeRate = {60, 2};   // For each address, which a class may share.

}  // namespace digitlab::classroom
