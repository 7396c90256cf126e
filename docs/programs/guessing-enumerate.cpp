// guessing, solved by the enumerate approach.
// It talks to the judge on standard input and output.
//
// enumerate: ask every string in turn, 000, 001, 002 and so on.
//
// It hears only "you won" or "not yet", and throws the rest of each reply away.
// Cost: at most 10^K queries, so three digits can already take more than the 300 allowed.

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>

// How a guessing strategy talks to the judge.

// Sends a query of K digit characters and returns the reply. It does not return from the winning
// query, so a strategy never has to check for 0.
using Ask = std::function<int(const std::string& query)>;

void play(int k, const Ask& ask) {
  std::string query(k, '0');
  while (true) {
    ask(query);

    // Add one, as on paper: nines turn into zeros and carry to the left.
    int position = k - 1;
    while (position >= 0 && query[position] == '9') {
      query[position] = '0';
      --position;
    }
    if (position < 0) return;
    ++query[position];
  }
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
