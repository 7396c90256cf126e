// Sort by merging, and count the numbers that each one overtakes.
// When a number from the right half goes first, it is smaller than all that is left of the left
// half. Each of those makes an inversion with it.
// Cost: O(n log n) time, O(n) memory.

#include <iostream>
#include <vector>

// Sorts numbers[begin, end), and returns how many inversions they had.
long long SortAndCount(std::vector<int>& numbers, int begin, int end, std::vector<int>& merged) {
  if (end - begin < 2) return 0;
  const int middle = (begin + end) / 2;
  long long inversions = SortAndCount(numbers, begin, middle, merged);
  inversions += SortAndCount(numbers, middle, end, merged);

  int left = begin;
  int right = middle;
  for (int place = begin; place < end; ++place) {
    // On a tie the left one goes first, since equal numbers make no inversion.
    if (right == end || (left < middle && numbers[left] <= numbers[right])) {
      merged[place] = numbers[left++];
    } else {
      merged[place] = numbers[right++];
      inversions += middle - left;
    }
  }
  for (int place = begin; place < end; ++place) numbers[place] = merged[place];
  return inversions;
}

int main() {
  std::ios::sync_with_stdio(false);  // Reads faster.
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n);
  for (int& number : numbers) std::cin >> number;

  std::vector<int> merged(n);
  std::cout << SortAndCount(numbers, 0, n, merged) << '\n';
}
