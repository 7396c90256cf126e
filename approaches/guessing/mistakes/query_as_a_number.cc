// Verdict: WA
// It prints the query as a number, which drops its leading zeros: for K = 2 the first query comes
// out as 4, not 04. Past 19 digits the number would not fit, either.

#include <cstdlib>
#include <iostream>
#include <vector>

int ask(const std::vector<int>& digits) {
  unsigned long long query = 0;
  for (int digit : digits) query = query * 10 + digit;
  std::cout << query << std::endl;
  int reply = 0;
  std::cin >> reply;
  if (reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k;
  std::cin >> k;
  std::vector<int> guess(k, 4);
  for (int i = 0; i < k; ++i) {
    guess[i] = 0;
    int reply = ask(guess);
    guess[i] = reply > 5 ? reply : 3;
  }
  for (int i = 0; i < k; ++i) {
    if (guess[i] != 3) continue;
    guess[i] = 9;
    guess[i] = 9 - ask(guess);
  }
  ask(guess);
}
