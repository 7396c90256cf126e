// Verdict: WA
// It works the secret out, and then announces it with a "!", as some other tasks ask. Here the only
// way to win is a plain query that gets the reply 0.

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
  std::cout << "! " << guess << std::endl;
}
