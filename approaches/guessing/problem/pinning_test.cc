// The judge of docs/guessing/lower-bound.md, played for real, with every step of its proof checked.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "absl/strings/str_format.h"
#include "approaches/guessing/problem/lower_bound.h"
#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

constexpr char kFresh = '?';

// Its list grows as 2^K, so it can play only short games.
class PinningJudge : public Referee {
 public:
  explicit PinningJudge(int size, int alphabet = 10)
      : last_digit_(static_cast<char>('0' + alphabet - 1)), list_{std::string(size, kFresh)} {
    PinTheLastFreshPosition();
  }

  int Size() const override { return static_cast<int>(list_.front().size()); }
  std::string Secret() const override { return list_.front(); }  // Once none is fresh.
  const std::vector<std::string>& List() const { return list_; }
  double Score() const { return std::pow(std::sqrt(6), Fresh().size()) * Entries(); }

  absl::StatusOr<int> Reply(std::string_view query) override {
    query_ = query;
    const double score = Score();
    const bool is_forced = list_.size() == 1 && Fresh().empty();
    const int reply = ChooseReply();
    // The pinned positions give the reply, and no digit of a fresh one would change it.
    std::erase_if(list_, [&](const std::string& entry) { return Heard(entry) != reply; });
    REQUIRE_FALSE(list_.empty());
    REQUIRE(std::ranges::all_of(Fresh(), [&](int at) { return Reach(at) <= reply; }));
    REQUIRE(Score() > score / 2 - 1e-9);
    REQUIRE((reply > 0 || is_forced));
    PinTheLastFreshPosition();
    return reply;
  }

 private:
  double Entries() const { return static_cast<double>(list_.size()); }
  int Reach(int at) const { return std::max(query_[at] - '0', last_digit_ - query_[at]); }

  std::vector<int> Fresh() const {
    std::vector<int> fresh;
    for (int at = 0; at < Size(); ++at) {
      if (list_.front()[at] == kFresh) fresh.push_back(at);
    }
    return fresh;
  }

  int Heard(const std::string& entry) const {
    int heard = 0;
    for (int at = 0; at < Size(); ++at) {
      if (entry[at] != kFresh) heard = std::max(heard, std::abs(entry[at] - query_[at]));
    }
    return heard;
  }

  // Pins the positions that it must, and leaves the crossing out to Reply.
  int ChooseReply() {
    int d = 0;
    for (const std::string& entry : list_) d = std::max(d, Heard(entry));
    const auto giving_d = std::ranges::count(list_, d, [&](const auto& one) { return Heard(one); });
    std::vector<int> reaching = Fresh();
    std::erase_if(reaching, [&](int at) { return Reach(at) < d; });
    std::ranges::stable_sort(reaching, {}, [&](int at) { return -Reach(at); });

    if (reaching.empty()) return 2 * giving_d >= std::ssize(list_) ? d : d - 1;
    if (reaching.size() == 1) {
      const int reply = 3 * giving_d >= std::ssize(list_) ? d : d - 1;
      PinAtDistance(reaching[0], reply);
      return reply;
    }
    const int reply = Reach(reaching[1]);
    PinAtDistance(reaching[0], reply);
    PinAtDistance(reaching[1], reply);
    return reply;
  }

  void PinAtDistance(int at, int distance) {
    const bool fits_above = query_[at] + distance <= last_digit_;
    Pin(at, fits_above ? query_[at] + distance - 1 : query_[at] - distance);
  }

  void PinTheLastFreshPosition() {
    if (Fresh().size() == 1) Pin(Fresh().front(), '0');
  }

  void Pin(int at, int lower_digit) {
    REQUIRE((lower_digit >= '0' && lower_digit < last_digit_));
    std::vector<std::string> doubled;
    for (std::string entry : list_) {
      for (const int digit : {lower_digit, lower_digit + 1}) {
        entry[at] = static_cast<char>(digit);
        doubled.push_back(entry);
      }
    }
    list_ = doubled;
  }

  char last_digit_;
  std::vector<std::string> list_;
  std::string query_;
};

TEST_CASE("the pinning judge keeps half its score after every run of queries in a small game") {
  const auto [size, alphabet] = GENERATE(table<int, int>({{2, 10}, {3, 4}}));
  const std::vector<std::string> queries = EverySecret(size, alphabet);
  std::vector<PinningJudge> judges = {PinningJudge(size, alphabet)};
  std::set<std::vector<std::string>> seen;
  int shortest_game = 0;
  for (int asked = 1; !judges.empty(); ++asked) {
    std::vector<PinningJudge> next;
    for (const PinningJudge& before : judges) {
      for (const std::string& query : queries) {
        PinningJudge judge = before;
        if (Unwrap(judge.Reply(query)) == 0 && shortest_game == 0) shortest_game = asked;
        if (seen.insert(judge.List()).second) next.push_back(judge);
      }
    }
    judges = std::move(next);
  }
  CHECK(shortest_game >= QueriesByPinning(size));
}

TEST_CASE("the pinning judge keeps half its score against random queries") {
  Random random(6);
  for (int game = 0; game < 300; ++game) {
    const int size = 4 + game % 6;
    PinningJudge judge(size);
    for (int asked = 1; asked < QueriesByPinning(size); ++asked) {
      // Most positions are parked, or else two fresh ones would nearly always be the loudest.
      std::string query = RandomDigits(size, random);
      for (char& digit : query) digit = random.Between(0, 2) == 0 ? digit : '4';
      REQUIRE(Unwrap(judge.Reply(query)) > 0);
    }
  }
}

TEST_CASE("the pinning judge holds every strategy to its bound, without a lie") {
  for (const Approach& strategy : TheProblem().approaches) {
    for (int size = 1; size <= (strategy.max_size == kMaxDigits ? 12 : 3); ++size) {
      INFO(strategy.name << " at K = " << size);
      PinningJudge judge(size);
      const Game game = RunGame(strategy.code.plain.play, judge);
      RequireWonInTime(strategy, game);
      CHECK(FitsEveryReply(game.secret, game.turns));
      CHECK(std::ssize(game.turns) >= QueriesByPinning(size));
    }
  }
}

TEST_CASE("the worked example of the pinning judge") {
  const std::string page = DocsPage("lower-bound.md");
  PinningJudge judge(5);
  for (const std::string query : {"03444", "90444", "09044"}) {
    std::string row = absl::StrFormat("| %d |", Unwrap(judge.Reply(query)));
    for (const std::string& entry : judge.List()) row += " `" + entry + "`";
    absl::StrAppendFormat(&row, " | %.1f |", judge.Score());
    INFO(row);
    CHECK(Contains(page, "| `" + query + "` |"));
    CHECK(Contains(page, row));
  }
}

}  // namespace
}  // namespace digitlab::guessing
