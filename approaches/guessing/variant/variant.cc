#include <cstdlib>
#include <memory>
#include <utility>

#include "approaches/descriptions.h"
#include "approaches/guessing/problem/rules.h"

namespace digitlab::guessing {
namespace {

class AddingReferee : public Referee {
 public:
  explicit AddingReferee(std::string secret) : secret_(std::move(secret)) {}

  int Size() const override { return static_cast<int>(secret_.size()); }
  std::string Secret() const override { return secret_; }

  absl::StatusOr<int> Reply(std::string_view query) override {
    RETURN_IF_ERROR(CheckQuery(query, Size()));
    int sum = 0;
    for (std::size_t at = 0; at < query.size(); ++at) sum += std::abs(secret_[at] - query[at]);
    return sum;
  }

 private:
  std::string secret_;
};

absl::StatusOr<std::unique_ptr<Referee>> MakeAddingReferee(const std::string& secret) {
  RETURN_IF_ERROR(MakeReferee(secret).status());
  return std::unique_ptr<Referee>(std::make_unique<AddingReferee>(secret));
}

}  // namespace

Problem DescribeVariant() {
  Problem variant = Describe();
  variant.name = "add-the-differences";
  variant.folder += "/variant";
  variant.summary = "find a secret of K digits, told the sum of the differences";
  variant.approaches.clear();
  // Two queries for each digit reach K = 50, and so earn half.
  variant.subtasks = {{1, 3, 10}, {4, 10, 10}, {11, 25, 10}, {26, 50, 20}, {51, kMaxDigits, 50}};
  variant.interactive =
      InteractiveRules{.query_limit = kMaxDigits + 2, .referee = MakeAddingReferee};
  return variant;
}

}  // namespace digitlab::guessing
