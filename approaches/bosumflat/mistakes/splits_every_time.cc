// Verdict: TLE
// The answers are right, but it turns both numbers into text and back for each of the 25 million
// pairs. Splitting each number once, before the loops, meets the classroom's limit of 1 s. The
// contest's 0.1 s can take more than that repair.

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

int half(int number, int first) {
  std::ostringstream text;
  text << number;
  std::string digits;
  for (int at = first; at < 8; at += 2) digits += text.str()[at];
  return std::stoi(digits);
}

int main() {
  int n;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;
  for (int x = 0; x < n; ++x) {
    int count = 0;
    for (int y = 0; y < n; ++y) {
      if (y != x && half(numbers[x], 0) < half(numbers[y], 1) &&
          half(numbers[x], 1) > half(numbers[y], 0)) {
        ++count;
      }
    }
    std::cout << count << ' ';
  }
  std::cout << '\n';
}
