// The one reader of an interactive problem's secrets, from a flag or from a file.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/model/status.h"
#include "common/problem.h"

namespace digitlab {

// One digit a number. Fails on a secret that the statement does not allow.
absl::StatusOr<Numbers> ParseSecret(const Problem& problem, const std::string& secret);

struct SecretInFile {
  Numbers digits;
  std::size_t line = 0;
};

// One secret a line, and at least one. "-" is standard input.
absl::StatusOr<std::vector<SecretInFile>> ReadSecrets(const Problem& problem,
                                                      const std::string& path);

// The same, for a file that must hold only one.
absl::StatusOr<std::string> ReadSecret(const Problem& problem, const std::string& path);

}  // namespace digitlab
