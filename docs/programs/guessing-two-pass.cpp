// guessing, solved by the two-pass approach.
// It talks to the judge on standard input and output.
//
// two-pass: let the first pass lower the floor, so that the second can read every digit.
//
// Pass 1 probes each position with 0. That reads a digit from 6 to 9, and shows any other to lie
// in 0..5. Parked at 3, such a digit is at most 3 away: the floor has dropped from 5 to 3.
// Pass 2 probes those positions with 9, which is at least 4 away, and so is always heard.
// Cost: at most 2K + 1 queries, which is 199 at K = 99; about 1.6K + 1 on average.

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

// How a guessing strategy talks to the judge.

// Sends a query of K digit characters and returns the reply. It does not return from the winning
// query, so a strategy never has to check for 0.
using Ask = std::function<int(const std::string& query)>;

void play(int k, const Ask& ask) {
  std::string guess(k, '4');
  auto probe = [&](int position, char digit) {
    std::string query = guess;
    query[position] = digit;
    return ask(query);
  };

  std::vector<int> still_open;
  for (int position = 0; position < k; ++position) {
    const int reply = probe(position, '0');
    if (reply > 5) {
      guess[position] = static_cast<char>('0' + reply);
    } else {
      guess[position] = '3';
      still_open.push_back(position);
    }
  }

  for (int position : still_open) {
    guess[position] = static_cast<char>('9' - probe(position, '9'));
  }
  ask(guess);
}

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
