// Verdict: WA
// It subtracts the length once, where the count may go round the number many times. The sample
// never goes round twice.

#include <iostream>

int main() {
  int n;
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    int number;
    std::cin >> number;
    int digits[10];
    int length = 0;
    for (; number > 0; number /= 10) digits[length++] = number % 10;
    int place = i;
    if (place >= length) place -= length;
    int result = 0;
    for (int at = length - 1; at >= 0; --at) {
      if (at != place) result = result * 10 + digits[at];
    }
    std::cout << result << ' ';
  }
  std::cout << '\n';
}
