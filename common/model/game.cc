#include "common/model/game.h"

#include "absl/strings/str_cat.h"
#include "common/model/trace_event.h"

namespace digitlab {

Game RunGame(const Player& play, Referee& referee, std::size_t max_queries) {
  Game game;
  const Ask ask = [&](const std::string& query) {
    if (game.turns.size() == max_queries) {
      throw GameOver{absl::StrCat("no win within ", max_queries, " queries")};
    }
    const absl::StatusOr<int> reply = referee.Reply(query);
    if (!reply.ok()) throw GameOver{Message(reply.status())};
    game.turns.push_back({query, *reply});
    Trace("turn", *reply, query);
    if (*reply == 0) throw GameOver{};
    return *reply;
  };
  try {
    play(referee.Size(), ask);
    game.failure = "the strategy stopped before it had found the secret";
  } catch (const GameOver& over) {
    game.failure = over.failure;
  }
  game.secret = referee.Secret();
  return game;
}

std::string SecretText(const Numbers& digits) {
  std::string text;
  for (const Number digit : digits) text += static_cast<char>('0' + digit);
  return text;
}

std::vector<std::string> EverySecret(int size, int alphabet) {
  if (size == 0) return {""};
  std::vector<std::string> secrets;
  for (const std::string& start : EverySecret(size - 1, alphabet)) {
    for (int digit = 0; digit < alphabet; ++digit) secrets.push_back(start + std::to_string(digit));
  }
  return secrets;
}

}  // namespace digitlab
