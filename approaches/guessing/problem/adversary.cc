#include "approaches/guessing/problem/adversary.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "approaches/guessing/problem/knowledge.h"
#include "approaches/guessing/problem/rehearsal.h"

namespace digitlab::guessing {
namespace {

class Adversary : public Referee {
 public:
  // It replies as in `rehearsed` for as long as the queries are the same.
  explicit Adversary(Game rehearsed)
      : knowledge_(static_cast<int>(rehearsed.secret.size())),
        witness_(std::move(rehearsed.secret)),
        script_(std::move(rehearsed.turns)) {}

  int Size() const override { return knowledge_.Size(); }

  std::string Secret() const override {
    for (const Turn& turn : transcript_) {
      if (Distance(witness_, turn.query) != turn.reply) {
        throw std::logic_error("the adversary's secret does not fit its reply to " + turn.query);
      }
    }
    return witness_;
  }

  absl::StatusOr<int> Reply(std::string_view query) override {
    RETURN_IF_ERROR(CheckQuery(query, Size()));
    const std::size_t turn = transcript_.size();
    if (turn >= script_.size() || script_[turn].query != query) {
      script_.clear();
      ChooseWitness(query);
    }
    const int reply = Distance(witness_, query);
    knowledge_.Learn(query, reply);
    transcript_.push_back({std::string(query), reply});
    return reply;
  }

 private:
  struct Option {
    int reply;
    double bits;
    Knowledge after;
  };

  // Keeps the witness unless another one gives a better reply.
  void ChooseWitness(std::string_view query) {
    std::vector<Option> options;
    for (int reply = 1; reply <= 9; ++reply) {
      Knowledge after = knowledge_;
      after.Learn(query, reply);
      // Rounded, so that the last bit of a logarithm cannot settle a tie.
      const double bits = std::round(after.BitsLeft() * 1e6);
      options.push_back({reply, bits, std::move(after)});
    }
    std::ranges::sort(options, {}, [](const Option& it) { return std::pair(-it.bits, it.reply); });
    const int present_reply = Distance(witness_, query);
    for (const Option& option : options) {
      if (option.reply == present_reply) return;
      Witness witness = option.after.FindWitness();
      if (witness.outcome == Witness::Outcome::kFound) {
        witness_ = std::move(witness.secret);
        return;
      }
    }
  }

  Knowledge knowledge_;
  std::string witness_;
  std::vector<Turn> script_;
  std::vector<Turn> transcript_;
};

}  // namespace

std::unique_ptr<Referee> MakeAdversary(int size) {
  return std::make_unique<Adversary>(Game{.secret = std::string(size, '0')});
}

std::unique_ptr<Referee> MakeAdversaryFor(const Approach& strategy, int size) {
  Game greedy = RunGame(strategy.code.plain.play, *MakeAdversary(size));
  return std::make_unique<Adversary>(LongestGameFrom(std::move(greedy), strategy));
}

}  // namespace digitlab::guessing
