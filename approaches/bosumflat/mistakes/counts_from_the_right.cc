// Verdict: WA
// It counts positions from the right, so the last digit goes to odd. With 8 digits that swaps the
// two halves.

#include <iostream>

int number[5000], odd[5000], even[5000];

void split(int i) {
  for (int rest = number[i], power = 1; rest > 0; rest /= 100, power *= 10) {
    odd[i] += rest % 10 * power;
    even[i] += rest / 10 % 10 * power;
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
      if (y != x && odd[x] < even[y] && even[x] > odd[y]) ++count;
    }
    std::cout << count << ' ';
  }
  std::cout << '\n';
}
