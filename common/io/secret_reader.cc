#include "common/io/secret_reader.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::StatusOr<Numbers> ParseSecret(const Problem& problem, const std::string& secret) {
  RETURN_IF_ERROR(problem.interactive->referee(secret).status());
  Numbers digits;
  for (const char digit : secret) digits.push_back(static_cast<Number>(digit - '0'));
  return digits;
}

absl::StatusOr<std::vector<SecretInFile>> ReadSecrets(const Problem& problem,
                                                      const std::string& path) {
  constexpr std::size_t kMaxBytes = 4'000'000;
  ASSIGN_OR_RETURN(const std::string text,
                   ReadTextFile(path == "-" ? "/dev/stdin" : path, kMaxBytes));
  std::vector<SecretInFile> secrets;
  std::size_t number = 0;
  for (const auto line : absl::StrSplit(text, '\n')) {
    ++number;
    const std::string secret = TrimSpaces({line.data(), line.size()});
    if (secret.empty()) continue;
    const absl::StatusOr<Numbers> digits = ParseSecret(problem, secret);
    if (!digits.ok()) {
      return BadInput(absl::StrCat(Printable(path), ":", number, ": ", Message(digits.status())));
    }
    secrets.push_back({*digits, number});
  }
  if (secrets.empty()) return BadInput(Printable(path) + " holds no secret");
  return secrets;
}

absl::StatusOr<std::string> ReadSecret(const Problem& problem, const std::string& path) {
  ASSIGN_OR_RETURN(const std::vector<SecretInFile> secrets, ReadSecrets(problem, path));
  if (secrets.size() == 1) return SecretText(secrets.front().digits);
  return BadInput(absl::StrCat(Printable(path), ":", secrets[1].line,
                               ": a second secret, where only one is wanted"));
}

}  // namespace digitlab
