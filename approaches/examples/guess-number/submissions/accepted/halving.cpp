// Guess the middle, so that either reply rules out half of what is left.
// Cost: up to log₂ n + 1 guesses.

#include <iostream>
#include <string>

int main() {
  int n = 0;
  std::cin >> n;
  // The secret is always from low to high.
  int low = 1;
  int high = n;
  while (true) {
    const int guess = (low + high) / 2;
    std::cout << guess << std::endl;  // endl flushes, so the referee sees the guess.
    std::string reply;
    std::cin >> reply;
    if (reply == "higher") {
      low = guess + 1;
    } else if (reply == "lower") {
      high = guess - 1;
    } else {
      break;
    }
  }
}
