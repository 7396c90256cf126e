// simd-threads: no number needs any other, so cut the queue into pieces, and let each core take
// the next piece when it is free.
// Cost: O(1) work a number, shared between the threads. Filling the vector with zeros is not.

#include <algorithm>
#include <cstddef>

#include "common/numbers.h"
#include "common/threads.h"
#include "common/trace.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/digit_removal/simd_threads.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "approaches/digit_removal/simd_cut-inl.h"

#if HWY_ONCE
namespace {

HWY_EXPORT(RemoveBetween);

constexpr Number kPiece = 65'536;  // Its results are still in the cache when they are filled in.

}  // namespace

Numbers solve(const Numbers& numbers) {
  const auto size = static_cast<Number>(numbers.size());
  Numbers results;
  results.reserve(size);  // So it never moves while other threads write to it.
  Number* to = results.data();
  digitlab::ShareOutWithTurns(
      (size + kPiece - 1) / kPiece, [&](std::size_t task, const digitlab::InTurn& in_turn) {
        const auto first = static_cast<Number>(task * kPiece);
        const Number end = std::min(first + kPiece, size);
        in_turn([&] { results.resize(end); });  // A vector grows at its end, one thread at a time.
        TRACE("piece", first, end);
        HWY_DYNAMIC_DISPATCH(RemoveBetween)(numbers.data(), first, end, to);
      });
  return results;
}
#endif
