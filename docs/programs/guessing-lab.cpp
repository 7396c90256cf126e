// The lab file for guessing:
// find a secret of K digits, told only the largest difference at any position.
//
// Fill in the function below, and press Run. It is tried on small inputs, then on larger ones.
// If the run stops at a line that starts with "Trying", your function is stuck on that input.
// Hand in this whole file, as it is.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

// An Ask is a function that takes a query and returns the reply.
#if __cplusplus >= 201103L
typedef std::function<int(const std::string& query)> Ask;
#else
typedef int (*Ask)(const std::string& query);
#endif

// Finds a secret of k digits. ask(query) returns the largest difference between a digit of the
// query and the digit of the secret at the same position. The winning query ends the game:
// ask does not return from it.
void play(int k, const Ask& ask) {
  std::string query(k, '0');
  // Your code goes here. To keep a reply, write: int reply = ask(query);
  ask(query);
}

// ------------------------------------------------------------------------------------------------
// Your part ends here. There is no need to read or change the rest.
// ------------------------------------------------------------------------------------------------

#ifdef ONLINE_JUDGE  // The teacher's judge gives the input itself.

int ask_the_judge(const std::string& query) {
  std::printf("%s\n", query.c_str());
  std::fflush(stdout);  // Without this the query stays in a buffer, and both sides wait for ever.
  int reply = 0;
  if (std::scanf("%d", &reply) != 1 || reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k = 0;
  if (std::scanf("%d", &k) != 1) return 1;
  play(k, ask_the_judge);
}

#else

namespace our_part {

inline void finish(int status) {
#ifdef _WIN32  // After a double click, the window would close before anyone could read it.
  std::printf("\nPress Enter to close.\n");
  std::fflush(stdout);
  std::getchar();
#endif
  std::fflush(stdout);
  _Exit(status);
}

inline void fail(const std::string& why) {
  std::printf("\n\nFAILED on the input above: %s\n", why.c_str());
  finish(1);
}

inline void on_crash(int kind) {
  if (kind == SIGFPE) fail("your function crashed. Does it use / or % with 0?");
  fail("your function crashed. Does it go past the end of an array?");
}

inline void on_exit_call() { fail("your function called exit(). Let it return instead."); }

inline void begin() {
  std::signal(SIGSEGV, on_crash);
  std::signal(SIGFPE, on_crash);
  std::signal(SIGILL, on_crash);
  std::signal(SIGABRT, on_crash);
  std::atexit(on_exit_call);
}

// Comes before each call, so that the input stays on the screen after a crash or an endless loop.
inline void announce(const std::string& input) {
  std::printf("Trying %s ... ", input.c_str());
  std::fflush(stdout);
}

inline void blame_globals() {
  std::printf(
      "\nThe same input gave two different results. This file calls your function many times, so\n"
      "set every global or static variable afresh at its start, and give each local one a "
      "value.\n");
}

}  // namespace our_part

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
  for (std::size_t i = 0; i < query.size(); ++i) {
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
  } catch (const GameOver&) {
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

// What is wrong with a query, or nothing.
std::string objection(const std::string& secret, const std::string& query) {
  if (query.find_first_not_of("0123456789") != std::string::npos) {
    return "has a character that is not a digit (the digit 3 is '0' + 3)";
  }
  return query.size() == secret.size() ? "" : "does not have K digits";
}

int reply_to(const std::string& secret, const std::string& query) {
  int largest = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    largest = std::max(largest, std::abs(secret[i] - query[i]));
  }
  return largest;
}

void check_all() {
  size_name = "K";
  query_limit = 300;
  add_subtask(1, 3, 10);
  check("0 1 2 3 4 5 6 7 8 9 00 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20 21 22 "
        "23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 "
        "52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 "
        "81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 007 099 222 302 303 409 459 522 "
        "545 555 582 670 900 990");
  add_subtask(4, 5, 10);
  check("0035 0090 3750 4444 4554 4708 5409 00000 07379 09090 09999 11111 30013 40231 54445 55409 "
        "55455 55509 68956 72448");
  add_subtask(6, 7, 10);
  check("000000 111151 444544 449449 456581 554509 909000 0009990 0700070 3370337 4343325 4423140 "
        "5444454 5455409 5455509 5555544 5555555 5646001 6561886 7777777 9909990");
  add_subtask(8, 20, 20);
  check("09900909 32000304 44444509 55444544 60406704 66666666 96696696 00999900090000 "
        "01015432232322 07478994981396 40404040404040 45445555455554 45554544545409 "
        "55555555555555 00900909009990000999 00900999900999999900 21120311250540505350 "
        "24024024024024024024 44544415455442554155 44545544445444544509 45454555454455555409 "
        "45544545554454444445 54555454554454554545 77637763776377637763 87149810439280730393 "
        "97906366260533161518 99999999999999999999");
  add_subtask(21, 30, 20);
  check("111111111111111111111 169122081208740516025 191919191919191919191 431421440215131350233 "
        "445555445554555554409 455455554455555455454 909099999099009990999 "
        "0999990099099009000099009 1111111111111111111111111 1531252055214255203335332 "
        "4544455454454444444444545 5455444444454545444555409 6391743655810675833630763 "
        "6989698969896989698969896 000000090099909900900900000900 000909990999000999999999999099 "
        "283628362836283628362836283628 434005325034210215124222251105 "
        "444444444444444444444444444444 444445444454544445555445454509 "
        "450400332510110511444514232541 454444554544444544555555444409 "
        "455544544454545445444555455444 544544545544455544555554455455 "
        "595959595959595959595959595959 627426980143519406877588985667 "
        "666666666666666666666666666666 669668005337840827917975106148");
  add_subtask(31, 99, 30);
  check("0442231432303050524342043233534 1111111111111111111111111111111 "
        "1717171717171717171717171717171 4555445545454545455444454544409 "
        "5544445445455454455455445544444 8933645288523399979525842388785 "
        "9000900990990009090000090009000 "
        "00099099090909999000909099009099000999090000900990000090000999009 "
        "22222222222222222222222222222222222222222222222222222222222222222 "
        "35861082162361603028043707136537629595540211456179323194998072498 "
        "42154430315550450532512230332434322101543542352111154345220002552 "
        "44444444455544544555444444544445555554555444555454555544445455455 "
        "55454554544455444545545555555454455454544545455444545555545555509 "
        "61861861861861861861861861861861861861861861861861861861861861861 "
        "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 "
        "000099099009009990009990090909090000909900900099909099009090909090090000009999099909909099009099990 "
        "099990090990900090900999000099009090009999090900000000090900909999900009009999999909900990900999999 "
        "215322320143344425145023405124404554322244251255202210431412520304120125005123401113245220123432100 "
        "222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222 "
        "241924192419241924192419241924192419241924192419241924192419241924192419241924192419241924192419241 "
        "348530285564004001726847765367670350291042239639418112185085753959161717506704559082044763569567357 "
        "424224251115130002115543240151405431414452323341305252415250520221025342202531450015332041050304140 "
        "444455445554454544554554545444455455445545555454455545455455545445445555454555445545554445445445409 "
        "464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464646464 "
        "554454454454555444445544554455554554444444445454454444555554445445554455545455445544444445555454444 "
        "554554445454454444545544555545545555545555545454554555444545455554454545554455545545455455444445509 "
        "555554544454455454454444444545454555554454445555544445544445445554455554454544454555544545554444545 "
        "680999805102559380302101884774035593329580640606625658188144398323497623396920817972716917410193266");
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

#endif
