// The Fenwick tree again, but it keeps the count in 32 bits.
// An int ends at about 2.1 billion, and 100,000 random numbers have about 2.5 billion inversions.
// Every small test passes.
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
  int inversions = 0;  // The mistake: this needs a long long.
  for (int seen = 0; seen < n; ++seen) {
    int not_greater = 0;
    for (int i = numbers[seen]; i > 0; i -= i & -i) not_greater += tree[i];
    inversions += seen - not_greater;
    for (int i = numbers[seen]; i <= n; i += i & -i) ++tree[i];
  }
  std::cout << inversions << '\n';
}
