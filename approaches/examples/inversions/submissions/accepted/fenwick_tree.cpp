// Tally the numbers seen so far in a Fenwick tree, and ask it how many are greater.
// Cell i of the tree counts the numbers in a range that ends at i. The range's length is the lowest
// 1 bit of i, which is i & -i, so a few cells cover any range that starts at 1.
// Cost: O(n log n) time, O(n) memory.

#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);  // Reads faster.
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;

  std::vector<int> tree(n + 1);
  long long inversions = 0;
  for (int seen = 0; seen < n; ++seen) {
    int not_greater = 0;
    for (int i = numbers[seen]; i > 0; i -= i & -i) not_greater += tree[i];
    inversions += seen - not_greater;
    // Count this number in every cell whose range holds it.
    for (int i = numbers[seen]; i <= n; i += i & -i) ++tree[i];
  }
  std::cout << inversions << '\n';
}
