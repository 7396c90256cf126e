// The answers that docs/guessing/exercises.md gives.
#include <algorithm>
#include <array>
#include <map>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

template <char kFirstProbe, char kPark>
void VariedTwoPass(int k, const Ask& ask) {
  std::string guess(k, '4');
  std::vector<int> still_open;
  for (int at = 0; at < k; ++at) {
    guess[at] = kFirstProbe;
    const int reply = ask(guess);
    guess[at] = reply > 5 ? static_cast<char>(kFirstProbe + reply) : kPark;
    if (reply <= 5) still_open.push_back(at);
  }
  for (const int at : still_open) {
    guess[at] = '9';
    guess[at] = static_cast<char>('9' - ask(guess));
  }
  ask(guess);
}

std::string FirstSecretThatBreaks(PlayFunction play) {
  for (int size = 1; size <= 3; ++size) {
    for (const std::string& secret : EverySecret(size)) {
      if (!PlayAgainst(play, secret).Won()) return secret;
    }
  }
  return "none";
}

std::array<int, 10> RepliesTo(const std::string& query) {
  std::array<int, 10> counts{};
  for (const std::string& secret : EverySecret(2)) ++counts.at(Distance(secret, query));
  return counts;
}

TEST_CASE("exercise: be the guesser") {
  const auto fitting = [](const std::vector<Turn>& turns) {
    std::string secrets;
    for (const std::string& secret : EverySecret(3)) {
      if (FitsEveryReply(secret, turns)) secrets += secret + " ";
    }
    return secrets;
  };
  CHECK(fitting({{"044", 7}, {"704", 4}, {"794", 8}, {"719", 9}}) == "710 ");
  CHECK(fitting({{"044", 7}, {"794", 8}, {"719", 9}}) == "710 ");
  CHECK(fitting({{"044", 7}, {"704", 4}, {"794", 8}}) == "710 718 ");
}

TEST_CASE("exercises: park somewhere else, and probe with 1") {
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'0', '0'>) == "55");
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'0', '1'>) == "none");
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'0', '2'>) == "none");
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'0', '4'>) == "none");
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'0', '5'>) == "050");
  CHECK(FirstSecretThatBreaks(VariedTwoPass<'1', '3'>) == "none");
}

TEST_CASE("exercises: two at once, and the best opening") {
  CHECK(RepliesTo("00") == std::array{1, 3, 5, 7, 9, 11, 13, 15, 17, 19});
  CHECK(std::ranges::max(RepliesTo("44")) == 32);
  std::map<int, std::string> by_largest_group;
  for (const std::string& query : EverySecret(2)) {
    by_largest_group[std::ranges::max(RepliesTo(query))] += query + " ";
  }
  CHECK(by_largest_group.begin()->first == 16);
  CHECK(by_largest_group.begin()->second == "03 06 30 39 60 69 93 96 ");
}

}  // namespace
}  // namespace digitlab::guessing
