// Verdict: IDLE
// printf keeps the query in a buffer. The judge waits for the query, the program waits for the
// reply, and neither comes. It works at a terminal, where each line is flushed for you.

#include <cstdio>
#include <cstdlib>
#include <string>

int ask(const std::string& query) {
  std::printf("%s\n", query.c_str());
  int reply = 0;
  if (std::scanf("%d", &reply) != 1 || reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k;
  if (std::scanf("%d", &k) != 1) return 0;
  std::string guess(k, '4');
  for (int i = 0; i < k; ++i) {
    guess[i] = '0';
    int reply = ask(guess);
    guess[i] = reply > 5 ? '0' + reply : '3';
  }
  for (int i = 0; i < k; ++i) {
    if (guess[i] != '3') continue;
    guess[i] = '9';
    guess[i] = '9' - ask(guess);
  }
  ask(guess);
}
