// One call of the submitted function, and the clock round it. C++14.
#pragma once

#include <sys/resource.h>
#include <sys/time.h>

#include <chrono>
#include <memory>
#include <string>

#include "bench/measure/functions/assets/harness.h"
#include "bench/measure/functions/assets/messages.h"

namespace digitlab {

struct Input {
  Numbers numbers;
  std::string text;  // With its padding.
};

struct Answer {
  Numbers numbers;
  std::unique_ptr<char[]> text;  // NOLINT(modernize-avoid-c-arrays): a vector would fill it.
  const char* text_end = nullptr;

  std::string Bytes() const {
    if (text_end == nullptr) return BytesOf(numbers);
    return {static_cast<const char*>(text.get()), text_end};
  }
};

inline Input InputFrom(const Adopted& function, const char* bytes, std::size_t size) {
  if (function.solve_text == nullptr) return {NumbersIn(bytes, size), ""};
  std::string text(size + kPadding, '\0');
  std::copy_n(bytes, size, &text[0]);  // NOLINT(readability-container-data-pointer): C++14.
  return {{}, std::move(text)};
}

inline Answer Solve(const Adopted& function, const Input& input) {
  if (function.solve != nullptr) return {function.solve(input.numbers), nullptr};
  if (function.solve_copy != nullptr) return {function.solve_copy(input.numbers), nullptr};
  Answer answer;
  answer.text.reset(new char[input.text.size()]);  // NOLINT(modernize-make-unique): it would fill.
  answer.text_end = function.solve_text(
      input.text.data(), &input.text[input.text.size() - kPadding], answer.text.get());
  return answer;
}

// After this much more CPU time, SIGPROF ends the process.
inline void AllowSeconds(std::int64_t seconds) {
  const itimerval limit = {{0, 0}, {seconds, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

inline std::int64_t CpuNanoseconds() {
  rusage used = {};
  getrusage(RUSAGE_SELF, &used);
  return ((used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 + used.ru_utime.tv_usec +
          used.ru_stime.tv_usec) *
         1000;
}

// CPU time, unless the run was too short for that clock, which counts whole microseconds.
template <typename Run>
std::int64_t NanosecondsToRun(Run run) {
  const std::int64_t cpu_start = CpuNanoseconds();
  std::chrono::steady_clock::now();  // Its code and data are then in the cache.
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::int64_t wall =
      std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
  const std::int64_t cpu = CpuNanoseconds() - cpu_start;
  return cpu > 0 && cpu + 2000 < wall ? cpu : wall;
}

}  // namespace digitlab
