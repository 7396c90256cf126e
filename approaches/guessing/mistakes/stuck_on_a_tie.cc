// Verdict: WA
// It keeps a change only if the reply drops. When two positions tie for the largest difference, no
// change to one of them lowers the reply, so it goes round until its queries run out.

#include <cstdlib>
#include <iostream>
#include <string>

int ask(const std::string& query) {
  std::cout << query << std::endl;
  int reply = 0;
  std::cin >> reply;
  if (reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k;
  std::cin >> k;
  std::string best(k, '0');
  int best_reply = ask(best);
  while (true) {
    for (int i = 0; i < k; ++i) {
      for (char digit = '0'; digit <= '9'; ++digit) {
        std::string query = best;
        query[i] = digit;
        int reply = ask(query);
        if (reply < best_reply) {
          best = query;
          best_reply = reply;
        }
      }
    }
  }
}
