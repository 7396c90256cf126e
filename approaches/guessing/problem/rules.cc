#include "approaches/guessing/problem/rules.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

// `what` is "query" or "secret".
absl::Status CheckOnlyDigits(std::string_view text, const char* what) {
  const auto stray = std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; });
  if (stray == text.end()) return absl::OkStatus();
  const std::size_t at = stray - text.begin();
  const std::string found =
      *stray == ' '
          ? "a space"
          : "'" + Printable(text.substr(at, FirstCharacter(text.substr(at)).length)) + "'";
  return BadInput(absl::StrFormat(
      "character %d of the %s is %s; a %s is only the digits 0 to 9, with nothing between them",
      at + 1, what, found, what));
}

class FixedReferee : public Referee {
 public:
  explicit FixedReferee(std::string secret) : secret_(std::move(secret)) {}

  int Size() const override { return static_cast<int>(secret_.size()); }
  std::string Secret() const override { return secret_; }

  absl::StatusOr<int> Reply(std::string_view query) override {
    RETURN_IF_ERROR(CheckQuery(query, Size()));
    return Distance(secret_, query);
  }

 private:
  std::string secret_;
};

}  // namespace

std::vector<Subtask> Subtasks() {
  return {{1, 3, 10}, {4, 5, 10}, {6, 7, 10}, {8, 20, 20}, {21, 30, 20}, {31, kMaxDigits, 30}};
}

int Distance(std::string_view secret, std::string_view query) {
  // Staying in bytes lets the compiler compare sixteen positions at once.
  unsigned char largest = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) {
    const auto ours = static_cast<unsigned char>(secret[at]);
    const auto theirs = static_cast<unsigned char>(query[at]);
    const auto gap = static_cast<unsigned char>(std::max(ours, theirs) - std::min(ours, theirs));
    largest = std::max(largest, gap);
  }
  return largest;
}

absl::Status CheckQuery(std::string_view query, int size) {
  RETURN_IF_ERROR(CheckOnlyDigits(query, "query"));
  if (std::ssize(query) == size) return absl::OkStatus();
  const bool maybe_a_number = !query.empty() && std::ssize(query) < size && query[0] != '0';
  return BadInput(absl::StrFormat("the query has %s, but K is %d%s", Counted(query.size(), "digit"),
                                  size, maybe_a_number ? "; leading zeros count too" : ""));
}

absl::StatusOr<std::unique_ptr<Referee>> MakeReferee(const std::string& secret) {
  RETURN_IF_ERROR(CheckOnlyDigits(secret, "secret"));
  if (secret.empty() || std::ssize(secret) > kMaxDigits) {
    return BadInput(
        absl::StrFormat("a secret has from 1 to %d digits, not %d", kMaxDigits, secret.size()));
  }
  return std::unique_ptr<Referee>(std::make_unique<FixedReferee>(secret));
}

Game PlayAgainst(const Player& play, const std::string& secret) {
  FixedReferee referee(secret);
  return RunGame(play, referee);
}

}  // namespace digitlab::guessing
