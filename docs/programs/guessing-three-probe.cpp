// guessing, solved by the three-probe approach.
// It talks to the judge on standard input and output.
//
// three-probe: use the reply as a ruler, and measure each position from both ends.
//
// The other positions are parked at 4, so they add a distance of at most 5. A probe with 0 then
// reads a digit from 6 to 9, and a probe with 9 reads a digit from 0 to 3. A digit that neither
// probe reads is 4 or 5, and gets a third probe at the end.
// Cost: at most 3K + 1 queries, which is 298 at K = 99.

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

  std::vector<int> four_or_five;
  for (int position = 0; position < k; ++position) {
    const int from_zero = probe(position, '0');
    const int from_nine = probe(position, '9');
    if (from_zero > 5) {
      guess[position] = static_cast<char>('0' + from_zero);
    } else if (from_nine > 5) {
      guess[position] = static_cast<char>('9' - from_nine);
    } else {
      four_or_five.push_back(position);
    }
  }

  // Every position is now at most 1 away, so a probe with 0 replies with the digit itself.
  for (int position : four_or_five) {
    guess[position] = static_cast<char>('0' + probe(position, '0'));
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
