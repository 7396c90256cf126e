// Verdict: MLE
// The answers are right, but a table of 10,001 by 10,001 shorts takes 191 MB.

#include <iostream>

int odd[5000], even[5000];
short table[10001][10001];  // table[a][b] counts the numbers with odd < a and even >= b.

int main() {
  int n;
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    int number;
    std::cin >> number;
    for (int power = 1; number > 0; number /= 100, power *= 10) {
      even[i] += number % 10 * power;
      odd[i] += number / 10 % 10 * power;
    }
    ++table[odd[i] + 1][even[i]];
  }
  for (int a = 1; a <= 10000; ++a) {
    int in_row = 0;
    for (int b = 10000; b >= 0; --b) {
      in_row += table[a][b];
      table[a][b] = table[a - 1][b] + in_row;
    }
  }
  for (int i = 0; i < n; ++i) std::cout << table[even[i]][odd[i] + 1] - (odd[i] < even[i]) << ' ';
  std::cout << '\n';
}
