// Guess 1, then 2, then 3, until one is correct.
// Cost: up to n guesses.

#include <iostream>
#include <string>

int main() {
  int n = 0;
  std::cin >> n;
  for (int guess = 1; guess <= n; ++guess) {
    std::cout << guess << std::endl;  // endl flushes, so the referee sees the guess.
    std::string reply;
    std::cin >> reply;
    if (reply != "higher") break;
  }
}
