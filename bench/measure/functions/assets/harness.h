// Comes before a submitted file, and lets its solve or play be handed to the harness. C++14.
#pragma once

#include <cstddef>

#include "common/ask.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace digitlab {

struct Adopted {
  Numbers (*solve)(const Numbers&);
  Numbers (*solve_copy)(Numbers);
  char* (*solve_text)(const char*, const char*, char*);
  void (*play)(int, const Ask&);
};

// Defined after the submitted file.
Adopted AdoptedFunction();
extern const std::size_t kPadding;  // Of a text.

inline Adopted Adopt(decltype(Adopted::solve) solve) { return {solve, nullptr, nullptr, nullptr}; }
inline Adopted Adopt(decltype(Adopted::solve_copy) solve) {
  return {nullptr, solve, nullptr, nullptr};
}
inline Adopted Adopt(decltype(Adopted::solve_text) solve) {
  return {nullptr, nullptr, solve, nullptr};
}
inline Adopted Adopt(decltype(Adopted::play) play) { return {nullptr, nullptr, nullptr, play}; }

template <typename... Other>
Adopted Adopt(Other... /*unused*/) {
  static_assert(
      sizeof...(Other) == 0,
      "write it as Numbers solve(const Numbers& numbers), or void play(int k, const Ask& ask)");
  return {};
}

}  // namespace digitlab
