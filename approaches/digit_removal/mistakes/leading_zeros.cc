// Verdict: WA
// It prints the remaining digits as text, so 105 without its 1 comes out as 05 and not as 5.

#include <iostream>
#include <string>

int main() {
  int n;
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    std::string digits;
    std::cin >> digits;
    int length = digits.size();
    digits.erase(length - 1 - i % length, 1);
    std::cout << digits << ' ';
  }
  std::cout << '\n';
}
