// Verdict: WA
// It collects the kept digits in reverse and then turns them round. A reversed number forgets its
// trailing zeros: 120 reversed is 21, and 21 reversed is 12.

#include <iostream>

int main() {
  int n;
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    int number;
    std::cin >> number;
    int length = 0;
    for (int rest = number; rest > 0; rest /= 10) ++length;
    int reversed = 0;
    for (int place = 0; place < length; ++place, number /= 10) {
      if (place != i % length) reversed = reversed * 10 + number % 10;
    }
    int result = 0;
    for (; reversed > 0; reversed /= 10) result = result * 10 + reversed % 10;
    std::cout << result << ' ';
  }
  std::cout << '\n';
}
