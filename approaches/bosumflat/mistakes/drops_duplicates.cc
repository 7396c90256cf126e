// Verdict: WA
// It skips every number with the same value, where it should skip only the same position. Two equal
// numbers can make each other sulk.

#include <iostream>

int number[5000], odd[5000], even[5000];

void split(int i) {
  for (int rest = number[i], power = 1; rest > 0; rest /= 100, power *= 10) {
    even[i] += rest % 10 * power;
    odd[i] += rest / 10 % 10 * power;
  }
}

int main() {
  int n;
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    std::cin >> number[i];
    split(i);
  }
  for (int x = 0; x < n; ++x) {
    int count = 0;
    for (int y = 0; y < n; ++y) {
      if (number[y] != number[x] && odd[x] < even[y] && even[x] > odd[y]) ++count;
    }
    std::cout << count << ' ';
  }
  std::cout << '\n';
}
