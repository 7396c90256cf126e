// merge-count: divide and conquer, with no tree. Each number becomes a point and a question, put
// in a line so that a question follows exactly the points with odd(Y) < even(X). A merge sort then
// orders the line by the other half, and as it merges, each question in the right part counts the
// higher points in the left part.
// Cost: O(N log N) time, O(N) memory, however large the values are.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/bosumflat/halves.h"
#include "common/numbers.h"
#include "common/trace.h"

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
  TRACE("part", begin, events[begin].time, events[begin].height, events[begin].asker);
  TRACE("part", middle, events[middle].time, events[middle].height, events[middle].asker);
  SortAndCount(events, begin, middle, spare, answers);
  SortAndCount(events, middle, end, spare, answers);

  std::size_t left = begin;
  std::size_t out = begin;
  Number higher_points = 0;
  for (std::size_t right = middle; right < end; ++right) {
    for (; left < middle && events[left].height > events[right].height; ++left) {
      if (events[left].asker == kPoint) ++higher_points;
      spare[out++] = events[left];
      TRACE("took", left);
    }
    if (events[right].asker != kPoint) answers[events[right].asker] += higher_points;
    spare[out++] = events[right];
    TRACE("took", right);
  }
  while (left < middle) spare[out++] = events[left++];
  for (out = begin; out < end; ++out) events[out] = spare[out];
  TRACE("merged", begin, middle, end, answers);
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
    TRACE("compared");
    return a.time != b.time ? a.time < b.time : a.asker > b.asker;
  });

  Numbers answers(numbers.size());
  std::vector<Event> spare(events.size());
  SortAndCount(events, 0, events.size(), spare, answers);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    answers[index] -= CountsItself(Split(numbers[index]));
    TRACE("answer", index, answers[index]);
  }
  return answers;
}
