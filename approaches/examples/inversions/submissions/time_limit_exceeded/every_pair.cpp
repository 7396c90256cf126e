// Look at every pair, and count those that are out of order.
// Cost: O(n²) time, O(n) memory.

#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);  // Reads faster.
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;

  long long inversions = 0;
  for (int later = 0; later < n; ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (numbers[earlier] > numbers[later]) ++inversions;
    }
  }
  std::cout << inversions << '\n';
}
