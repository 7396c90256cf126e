// bosumflat, solved by the pairs approach.
// It reads standard input and writes standard output.
//
// pairs: still every pair, but with no branch in the inner loop for the CPU to guess wrong.
// Cost: O(N²) time, O(N) memory.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

// A number's two halves: 15629013 has the odd half 1691 and the even half 5203.

// What a batch approach takes and gives back.

using Number = std::uint32_t;
using Numbers = std::vector<Number>;

using Half = std::int16_t;
constexpr int kHalfLimit = 10000;  // Every half is below this.

struct Halves {
  Half odd;   // The 1st, 3rd, 5th and 7th digits.
  Half even;  // The 2nd, 4th, 6th and 8th.
};

// Peels the digits off from the right, two at a time: one for each half.
inline Halves Split(Number number) {
  Number odd = 0;
  Number even = 0;
  for (Number power = 1; power <= 1000; power *= 10) {
    even += number % 10 * power;
    number /= 10;
    odd += number % 10 * power;
    number /= 10;
  }
  return {static_cast<Half>(odd), static_cast<Half>(even)};
}

// A number passes the test against itself exactly when this is 1, and must then take itself off.
inline Number CountsItself(Halves halves) { return halves.odd < halves.even ? 1 : 0; }

Numbers solve(const Numbers& numbers) {
  // Split each number once, and not once for every pair.
  std::vector<int> odd;
  std::vector<int> even;
  for (const Number number : numbers) {
    const Halves halves = Split(number);
    odd.push_back(halves.odd);
    even.push_back(halves.even);
  }

  Numbers answers(numbers.size());
  for (std::size_t x = 0; x < numbers.size(); ++x) {
    Number count = 0;
    for (std::size_t y = 0; y < numbers.size(); ++y) {
      // & makes both comparisons every time. && would branch, and the CPU would often guess wrong.
      count += static_cast<Number>(odd[x] < even[y]) & static_cast<Number>(even[x] > odd[y]);
    }
    answers[x] = count - (odd[x] < even[x] ? 1 : 0);  // The loop also met x itself.
  }
  return answers;
}

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  Numbers numbers(count);
  for (int i = 0; i < count; ++i) {
    if (std::scanf("%u", &numbers[i]) != 1) return 1;
  }

  const Numbers answer = solve(numbers);

  for (std::size_t i = 0; i < answer.size(); ++i) std::printf(i == 0 ? "%u" : " %u", answer[i]);
  std::printf("\n");
}
