// Verdict: WA
// It takes each reply to be about the position that it is probing. But the other positions, parked
// at 4, can be up to 5 away themselves, and then they hide any smaller difference.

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
    guess[i] = '0' + ask(guess);
  }
  ask(guess);
}
