#include <algorithm>
#include <cstdio>
#include <exception>
#include <sstream>
#include <string>
#include <vector>

#include "bench/export/assets/lab_screen.h"

namespace our_part {

// The problem's rules, which are further down.
std::string objection(const std::string& secret, const std::string& query);
int reply_to(const std::string& secret, const std::string& query);

struct Game {
  std::string secret;
  std::vector<std::string> queries;
  bool over;
  std::string why_lost;  // Empty after a win.
};

struct Subtask {
  int smallest, largest, points;
  int most_queries;
  bool lost;
};

struct GameOver {};

const char* size_name = "";
int query_limit = 0;
std::vector<Subtask> subtasks;
Game game, last_win, first_loss;
bool forgetful = true;  // Whether a game that was won is still won after the first loss.

// Throwing is how the game leaves your function, wherever it is.
void end_game(const std::string& why_lost) {
  if (!game.over) game.why_lost = why_lost;
  game.over = true;
  throw GameOver();
}

// A digit without its '0' is a control character, and 0 would end the message.
std::string visible(std::string query) {
  for (std::size_t i = 0; i < query.size(); ++i) {  // NOLINT(modernize-loop-convert)
    if (query[i] < ' ' || query[i] > '~') query[i] = '?';
  }
  return query;
}

int ask(const std::string& query) {
  if (game.over) fail("your function went on after the game had ended. Remove its catch (...).");
  const std::string wrong = objection(game.secret, query);
  if (!wrong.empty()) end_game("the query \"" + visible(query.substr(0, 120)) + "\" " + wrong);
  game.queries.push_back(query);
  const int reply = reply_to(game.secret, query);
  if (reply == 0) end_game("");
  if (static_cast<int>(game.queries.size()) == query_limit) end_game("it ran out of queries");
  return reply;
}

bool wins(const std::string& secret) {
  announce("the secret " + secret);
  game = Game();
  game.secret = secret;
  game.why_lost = "your function returned before it had won";
  try {
    play(static_cast<int>(secret.size()), ask);
  } catch (const GameOver&) {  // NOLINT(bugprone-empty-catch)
  } catch (const std::exception& error) {
    game.why_lost = std::string("your function threw an exception: ") + error.what();
  }
  const bool won = game.why_lost.empty();
  std::printf("%s %d\n", won ? "won at query" : "LOST after query",
              static_cast<int>(game.queries.size()));
  return won;
}

void add_subtask(int smallest, int largest, int points) {
  const Subtask subtask = {smallest, largest, points, 0, false};
  subtasks.push_back(subtask);
}

// Plays these secrets for the latest subtask, until one is lost.
void check(const char* secrets) {
  Subtask& subtask = subtasks.back();
  std::istringstream words(secrets);
  for (std::string secret; !subtask.lost && words >> secret;) {
    subtask.lost = !wins(secret);
    subtask.most_queries = std::max(subtask.most_queries, static_cast<int>(game.queries.size()));
    if (!subtask.lost) last_win = game;
    if (subtask.lost && first_loss.secret.empty()) {
      first_loss = game;
      forgetful = last_win.secret.empty() || wins(last_win.secret);
    }
  }
}

void print_first_loss() {
  std::printf("\nFAILED. The smallest of our secrets that fails is %s:\n%s.\n",
              first_loss.secret.c_str(), first_loss.why_lost.c_str());
  const int count = static_cast<int>(first_loss.queries.size());
  for (int i = 0; i < count; ++i) {
    const std::string& query = first_loss.queries[i];
    if (i == 8 && count > 12) std::printf("  ...\n");
    if (i >= 8 && i < count - 4) continue;
    std::printf("  query %3d: %s gets %d\n", i + 1, query.c_str(),
                reply_to(first_loss.secret, query));
  }
  if (!forgetful) blame_globals();
}

void print_points() {
  std::printf("\n%10s   most queries   points\n", size_name);
  int earned = 0, possible = 0;
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    const Subtask& row = subtasks[i];
    std::printf("%3d to %3d   ", row.smallest, row.largest);
    if (row.lost) std::printf("%12s   %6d\n", "lost", 0);
    if (!row.lost) std::printf("%12d   %6d\n", row.most_queries, row.points);
    earned += row.lost ? 0 : row.points;
    possible += row.points;
  }
  std::printf("Total: %d of %d points. A game may take %d queries.\n", earned, possible,
              query_limit);
}

// The rules go here.

void check_all() {
  // The checks go here.
}

}  // namespace our_part

int main() {
  our_part::begin();
  our_part::check_all();
  our_part::print_points();
  const bool passed = our_part::first_loss.secret.empty();
  if (passed) std::printf("\nPASSED. Every game is won.\n");
  if (!passed) our_part::print_first_loss();
  our_part::finish(passed ? 0 : 1);
}
