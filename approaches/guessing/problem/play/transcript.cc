#include "approaches/guessing/problem/play/transcript.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

constexpr std::size_t kMaxNamedClashes = 4;
constexpr std::size_t kShownQueryDigits = 20;

class RelayReferee : public Referee {
 public:
  using Source = std::function<absl::StatusOr<int>(const std::string&)>;

  RelayReferee(int size, Source source) : size_(size), source_(std::move(source)) {}

  int Size() const override { return size_; }
  std::string Secret() const override { return ""; }
  const absl::Status& Failure() const { return failure_; }

  absl::StatusOr<int> Reply(std::string_view query) override {
    RETURN_IF_ERROR(CheckQuery(query, size_));
    absl::StatusOr<int> reply = source_(std::string(query));
    failure_ = reply.status();
    return reply;
  }

 private:
  int size_;
  Source source_;
  absl::Status failure_;
};

}  // namespace

absl::StatusOr<int> Transcript::Add(const std::string& query, const std::string& reply) {
  if (reply.size() != 1 || !absl::ascii_isdigit(reply[0])) {
    return BadInput("a reply is one digit from 0 to 9, not '" + Printable(reply, 20) + "'");
  }
  const Turn turn{query, reply[0] - '0'};
  Knowledge after = knowledge_;
  after.Learn(turn.query, turn.reply);
  if (after.Contradictory()) return BadInput(DescribeClash(turn));
  knowledge_ = std::move(after);
  turns_.push_back(turn);
  return turn.reply;
}

void Transcript::TakeBackLast() {
  turns_.pop_back();
  knowledge_ = Knowledge(knowledge_.Size());
  for (const Turn& turn : turns_) knowledge_.Learn(turn.query, turn.reply);
}

// Replays the game on top of the suspects. The turn that brings the contradiction about is needed
// for it, and joins them, until they clash on their own.
std::string Transcript::DescribeClash(const Turn& turn) const {
  const std::string opening = absl::StrFormat("the reply %d to %s is impossible: ", turn.reply,
                                              Printable(turn.query, kShownQueryDigits));
  Knowledge suspects(knowledge_.Size());
  suspects.Learn(turn.query, turn.reply);
  if (suspects.Contradictory()) return opening + "no digit can be that far from the query";

  std::vector<std::string> named;
  while (!suspects.Contradictory()) {
    Knowledge replay = suspects;
    const auto culprit = std::ranges::find_if(turns_, [&](const Turn& earlier) {
      replay.Learn(earlier.query, earlier.reply);
      return replay.Contradictory();
    });
    if (culprit == turns_.end() || named.size() == kMaxNamedClashes) {
      return opening + "it contradicts the earlier replies, taken together";
    }
    suspects.Learn(culprit->query, culprit->reply);
    named.insert(named.begin(),
                 absl::StrFormat("query %d (%s got %d)", culprit - turns_.begin() + 1,
                                 Printable(culprit->query, kShownQueryDigits), culprit->reply));
  }
  return opening + "it contradicts " + absl::StrJoin(named, " together with ");
}

absl::Status RunStrategy(const Approach& strategy, int size,
                         const std::function<absl::StatusOr<int>(const std::string&)>& reply) {
  RelayReferee referee(size, reply);
  const Game game = RunGame(strategy.code.plain.play, referee);
  RETURN_IF_ERROR(referee.Failure());
  if (game.Won()) return absl::OkStatus();
  // Transcript does not find every contradiction, which would be SAT. But a strategy with a proved
  // bound wins against any secret, so there was none.
  if (strategy.proved_bound != nullptr && std::cmp_less_equal(size, strategy.max_size)) {
    return BadInput(absl::StrFormat("reply %d is impossible: no secret fits it and those before it",
                                    game.turns.size()));
  }
  return WrongAnswer(absl::StrFormat("%s lost at K = %d: %s", strategy.name, size, game.failure));
}

}  // namespace digitlab::guessing
