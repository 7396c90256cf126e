#include "approaches/guessing/problem/rules.h"

#include <set>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

TEST_CASE("the referee replays the original sample") {
  const auto referee = Unwrap(MakeReferee("36"));
  CHECK(referee->Size() == 2);
  CHECK(Unwrap(referee->Reply("00")) == 6);
  CHECK(Unwrap(referee->Reply("60")) == 6);
  CHECK(Unwrap(referee->Reply("06")) == 3);
  CHECK(Unwrap(referee->Reply("36")) == 0);
}

TEST_CASE("the reply is the largest difference, at every length") {
  Random random(1);
  for (int size = 1; size <= kMaxDigits; ++size) {
    const std::string secret = RandomDigits(size, random);
    for (int at = 0; at < size; ++at) {
      std::string query = secret;
      query[at] = static_cast<char>('0' + random.Between(0, 9));
      REQUIRE(FitsEveryReply(secret, {{query, Distance(secret, query)}}));
    }
  }
}

TEST_CASE("a malformed query or secret is refused with its cause") {
  const auto referee = Unwrap(MakeReferee("036"));
  const auto complaint = [&](const char* query) { return Message(referee->Reply(query).status()); };
  CHECK(Contains(complaint("36"), "2 digits, but K is 3; leading zeros"));
  CHECK(Contains(complaint("0360"), "4 digits, but K is 3"));
  CHECK(Contains(complaint(""), "0 digits"));
  CHECK(Contains(complaint("0 3 6"), "character 2 of the query is a space"));
  CHECK(Contains(complaint("03\xff"), "character 3 of the query is '\\x"));
  CHECK(Contains(complaint("0š6"), "is 'š'"));
  CHECK_FALSE(MakeReferee("").ok());
  CHECK_FALSE(MakeReferee("-1").ok());
  CHECK_FALSE(MakeReferee(std::string(100, '1')).ok());
}

TEST_CASE("the subtasks cover every K once, for 100 points") {
  std::size_t next_size = 1;
  int points = 0;
  for (const Subtask& subtask : Subtasks()) {
    CHECK(subtask.min_size == next_size);
    next_size = subtask.max_size + 1;
    points += subtask.points;
  }
  CHECK(next_size == kMaxDigits + 1);
  CHECK(points == 100);
}

TEST_CASE("each shape makes valid secrets of the kind that it names") {
  for (const Shape& shape : TheProblem().shapes) {
    for (const std::size_t size : {1, 2, 3, 99}) {
      const auto referee = Unwrap(MakeReferee(SecretText(Generate(shape, size, size))));
      CHECK(referee->Size() == static_cast<int>(size));
    }
  }
  const auto digits_of = [](const std::string& name) {
    const Numbers secret = Generate(*Unwrap(FindShape(TheProblem(), name)), 99, 1);
    return std::set<Number>(secret.begin(), secret.end());
  };
  CHECK(digits_of("random").size() == 10);
  CHECK(digits_of("one-digit").size() == 1);
  CHECK(digits_of("fours-fives") == std::set<Number>{4, 5});
  CHECK(digits_of("zeros-nines") == std::set<Number>{0, 9});
  CHECK(digits_of("low-digits") == std::set<Number>{0, 1, 2, 3, 4, 5});
}

}  // namespace
}  // namespace digitlab::guessing
