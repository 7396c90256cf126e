// Verdict: RE
// When only zeros remain, as in 10 without its 1, find_first_not_of finds nothing and returns npos.
// substr then throws std::out_of_range.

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
    std::cout << digits.substr(digits.find_first_not_of('0')) << ' ';
  }
  std::cout << '\n';
}
