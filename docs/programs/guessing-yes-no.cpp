// guessing, solved by the yes-no approach.
// It talks to the judge on standard input and output.
//
// yes-no: each query asks whether one position holds one value.
//
// The other positions are parked at 4, from where no digit is more than 5 away. So a reply of 6
// can only come from the probed position, and a probe 6 away from v asks "is it v?". No digit is
// 6 away from 4 or 5, so those two are told apart at the end.
// Cost: at most 9K + 1 queries, which stays within 300 up to K = 33.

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
  auto probe = [&](int position, int digit) {
    std::string query = guess;
    query[position] = static_cast<char>('0' + digit);
    return ask(query);
  };

  std::vector<int> four_or_five;
  for (int position = 0; position < k; ++position) {
    for (int value : {0, 1, 2, 3, 6, 7, 8, 9}) {
      const int six_away = value < 4 ? value + 6 : value - 6;
      if (probe(position, six_away) == 6) {
        guess[position] = static_cast<char>('0' + value);
        break;
      }
    }
    if (guess[position] == '4') four_or_five.push_back(position);
  }

  // Every position is now at most 1 away, so a probe with 0 replies with the digit itself.
  for (int position : four_or_five) {
    if (probe(position, 0) == 5) guess[position] = '5';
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
