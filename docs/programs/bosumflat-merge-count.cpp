// bosumflat, solved by the merge-count approach.
// It reads standard input and writes standard output.
//
// merge-count: divide and conquer, with no tree. Each number becomes a point and a question, put
// in a line so that a question follows exactly the points with odd(Y) < even(X). A merge sort then
// orders the line by the other half, and as it merges, each question in the right part counts the
// higher points in the left part.
// Cost: O(N log N) time, O(N) memory, however large the values are.

#include <algorithm>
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

namespace {

constexpr int kPoint = -1;

struct Event {
  Half time;
  Half height;
  int asker;  // The number that asks, or kPoint.
};

// Sorts events[begin, end) from the highest down.
void SortAndCount(std::vector<Event>& events, std::size_t begin, std::size_t end,
                  std::vector<Event>& spare, Numbers& answers) {
  if (end - begin < 2) return;
  const std::size_t middle = (begin + end) / 2;
  SortAndCount(events, begin, middle, spare, answers);
  SortAndCount(events, middle, end, spare, answers);

  std::size_t left = begin;
  std::size_t out = begin;
  Number higher_points = 0;
  for (std::size_t right = middle; right < end; ++right) {
    for (; left < middle && events[left].height > events[right].height; ++left) {
      if (events[left].asker == kPoint) ++higher_points;
      spare[out++] = events[left];
    }
    if (events[right].asker != kPoint) answers[events[right].asker] += higher_points;
    spare[out++] = events[right];
  }
  while (left < middle) spare[out++] = events[left++];
  for (out = begin; out < end; ++out) events[out] = spare[out];
}

}  // namespace

Numbers solve(const Numbers& numbers) {
  std::vector<Event> events;
  events.reserve(2 * numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Halves halves = Split(numbers[index]);
    events.push_back({halves.odd, halves.even, kPoint});
    events.push_back({halves.even, halves.odd, static_cast<int>(index)});
  }
  // On a tie the question goes first, since the comparison is strict.
  std::sort(events.begin(), events.end(), [](const Event& a, const Event& b) {
    return a.time != b.time ? a.time < b.time : a.asker > b.asker;
  });

  Numbers answers(numbers.size());
  std::vector<Event> spare(events.size());
  SortAndCount(events, 0, events.size(), spare, answers);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    answers[index] -= CountsItself(Split(numbers[index]));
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
