// The three ways in which a command fails, each with its exit status.
#pragma once

#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace digitlab {

// Exit status 1: an approach or a judged program was wrong.
inline absl::Status WrongAnswer(const std::string& message) { return absl::AbortedError(message); }

// Exit status 2: bad usage or input.
inline absl::Status BadInput(const std::string& message) {
  return absl::InvalidArgumentError(message);
}

// Exit status 3: a missing tool, a full disk, too little memory.
inline absl::Status EnvironmentFailure(const std::string& message) {
  return absl::UnavailableError(message);
}

inline int ExitStatus(const absl::Status& status) {
  if (status.ok()) return 0;
  if (absl::IsAborted(status)) return 1;
  return absl::IsInvalidArgument(status) ? 2 : 3;
}

inline std::string Message(const absl::Status& status) { return std::string(status.message()); }

}  // namespace digitlab

#define RETURN_IF_ERROR(expression) \
  if (absl::Status failure = (expression); !failure.ok()) return failure

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define DIGITLAB_JOIN_EXPANDED(left, right) left##right
#define DIGITLAB_JOIN(left, right) DIGITLAB_JOIN_EXPANDED(left, right)
#define DIGITLAB_ASSIGN_OR_RETURN(result, target, ...) \
  auto result = (__VA_ARGS__);                         \
  if (!result.ok()) return result.status();            \
  target = *std::move(result)
#define ASSIGN_OR_RETURN(target, ...) \
  DIGITLAB_ASSIGN_OR_RETURN(DIGITLAB_JOIN(result_on_line_, __LINE__), target, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
