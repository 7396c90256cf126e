// Verdict: WA
// When i is a multiple of the length, i % length is 0 and not the length, so the count stops on the
// units digit where it should have reached the leading one.

#include <iostream>

int main() {
  int n;
  std::cin >> n;
  for (int i = 1; i <= n; ++i) {
    int number;
    std::cin >> number;
    int length = 0;
    for (int rest = number; rest > 0; rest /= 10) ++length;
    int power = 1;
    for (int place = 1; place < i % length; ++place) power *= 10;
    std::cout << number / power / 10 * power + number % power << ' ';
  }
  std::cout << '\n';
}
