// A referee to practise against. It needs Linux, macOS or WSL; on Windows, use lab.cpp.
//
//   ./referee ./solution        plays many secrets, and adds up the points
//   ./referee ./solution 0427   plays that one secret, and shows the conversation
#ifdef _WIN32
#error "This referee does not run on Windows. Open lab.cpp, which has one inside."
#endif

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

const int kQueryLimit = 300;
const int kPatienceMs = 3000;

struct Subtask {
  int min_k, max_k, points;
};
const Subtask kSubtasks[] = {{1, 3, 10},  {4, 5, 10},   {6, 7, 10},
                             {8, 20, 20}, {21, 30, 20}, {31, 99, 30}};
const int kSubtaskCount = sizeof kSubtasks / sizeof kSubtasks[0];

std::string spell(std::size_t number) {
  std::ostringstream text;
  text << number;
  return text.str();
}

// The running solution, with a pipe in each direction.
class Player {
 public:
  explicit Player(const char* program) {
    int down[2], up[2];
    id_ = pipe(down) == 0 && pipe(up) == 0 ? fork() : -1;
    if (id_ < 0) {
      std::perror("referee");
      std::exit(2);
    }
    if (id_ == 0) {
      dup2(down[0], STDIN_FILENO);
      dup2(up[1], STDOUT_FILENO);
      for (int end = 0; end < 2; ++end) {
        close(down[end]);
        close(up[end]);
      }
      execl(program, program, static_cast<char*>(NULL));
      std::perror(program);
      _exit(127);
    }
    close(down[0]);
    close(up[1]);
    to_ = down[1];
    from_ = up[0];
  }

  ~Player() {
    kill(id_, SIGKILL);
    waitpid(id_, NULL, 0);
    close(to_);
    close(from_);
  }

  void tell(int number) { dprintf(to_, "%d\n", number); }

  // Reads a line. Returns what went wrong, or "".
  std::string listen(std::string& line) {
    line.clear();
    while (line.size() < 1000) {
      pollfd waiting = {from_, POLLIN, 0};
      if (poll(&waiting, 1, kPatienceMs) == 0) return "no query came: did you flush the output?";
      char letter = 0;
      if (read(from_, &letter, 1) != 1) {
        if (line.empty()) return "the program ended before it won";
        break;
      }
      if (letter == '\n') break;
      line += letter;
    }
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return "";
  }

  // After the win. Returns what went wrong, or "".
  std::string wait_for_end() {
    std::string line;
    std::string trouble;
    for (int lines = 0; trouble.empty() && line.empty() && lines < 10; ++lines) {
      trouble = listen(line);
    }
    if (trouble == "the program ended before it won") return "";
    return "the program must end when the reply is 0";
  }

 private:
  pid_t id_;
  int to_;
  int from_;
};

bool all_digits(const std::string& text) {
  return text.find_first_not_of("0123456789") == std::string::npos;
}

// Plays one game, and counts its queries. Returns why it was lost, or "".
std::string play(const char* program, const std::string& secret, bool show, int& queries) {
  Player player(program);
  player.tell(static_cast<int>(secret.size()));
  for (queries = 1; queries <= kQueryLimit; ++queries) {
    std::string query;
    std::string trouble = player.listen(query);
    if (!trouble.empty()) return trouble;
    if (query.size() != secret.size() || !all_digits(query)) {
      return "the query '" + query + "' is not " + spell(secret.size()) + " digits";
    }
    int reply = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) {
      reply = std::max(reply, std::abs(secret[i] - query[i]));
    }
    if (show) std::printf("%3d  %s  gets %d\n", queries, query.c_str(), reply);
    player.tell(reply);
    if (reply == 0) return player.wait_for_end();
  }
  return "no win within " + spell(kQueryLimit) + " queries";
}

std::vector<std::string> secrets_for(const Subtask& subtask) {
  const char* const kinds[] = {"0", "4", "5", "9", "45", "09", "0123456789", "0123456789"};
  std::srand(subtask.max_k);
  std::vector<std::string> secrets;
  // The secrets of one and two digits are so few that all are played.
  for (int number = 0; subtask.min_k == 1 && number < 110; ++number) {
    secrets.push_back(number < 10 ? spell(number) : spell(90 + number).substr(1));
  }
  for (int game = 0; game < 16; ++game) {
    const int k = game < 8 ? subtask.min_k : subtask.max_k;
    const std::string digits = kinds[game % 8];
    std::string secret;
    for (int i = 0; i < k; ++i) secret += digits[std::rand() % digits.size()];
    secrets.push_back(secret);
  }
  return secrets;
}

int play_all(const char* program) {
  int points = 0;
  for (int row = 0; row < kSubtaskCount; ++row) {
    const Subtask& subtask = kSubtasks[row];
    std::printf("K = %d to %d: ", subtask.min_k, subtask.max_k);
    std::string trouble;
    int most = 0;
    const std::vector<std::string> secrets = secrets_for(subtask);
    for (std::size_t game = 0; game < secrets.size(); ++game) {
      const std::string& secret = secrets[game];
      int queries = 0;
      trouble = play(program, secret, false, queries);
      most = std::max(most, queries);
      if (trouble.empty()) continue;
      std::printf("0 points. On the secret %s, %s\n", secret.c_str(), trouble.c_str());
      break;
    }
    if (!trouble.empty()) continue;
    std::printf("%d points, with at most %d queries\n", subtask.points, most);
    points += subtask.points;
  }
  std::printf("Total: %d of 100\n", points);
  return points == 100 ? 0 : 1;
}

int main(int argc, char** argv) {
  signal(SIGPIPE, SIG_IGN);
  if (argc < 2 || argc > 3 || access(argv[1], X_OK) != 0) {
    std::fprintf(stderr, "Give the compiled program, and a secret if you like: %s ./solution 36\n",
                 argv[0]);
    return 2;
  }
  if (argc == 2) return play_all(argv[1]);

  const std::string secret = argv[2];
  if (secret.empty() || secret.size() > 99 || !all_digits(secret)) {
    std::fprintf(stderr, "A secret is 1 to 99 digits.\n");
    return 2;
  }
  int queries = 0;
  std::string trouble = play(argv[1], secret, true, queries);
  if (trouble.empty()) std::printf("Won with query %d\n", queries);
  if (!trouble.empty()) std::printf("Lost: %s\n", trouble.c_str());
  return trouble.empty() ? 0 : 1;
}
