// Weighing the heap, and keeping page faults out of a measured time.
//
// Large blocks are offered to the kernel as huge pages, since at ten million numbers the faults on
// 4 kB pages cost more than the fastest approaches do. It needs the standard library alone.
#pragma once

#include <malloc.h>
#include <sys/mman.h>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>

namespace digitlab {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

struct HeapScale {
  bool weighing = false;
  std::int64_t held = 0;
  std::int64_t peak = 0;
  std::uint64_t allocations = 0;
  HeapScale* shared = nullptr;  // For a thread that works for another: that one's scale.
};

inline HeapScale& ThisThreadsScale() {
  static thread_local HeapScale scale;
  return scale;
}

// From now on, what this thread takes from `new` is weighed on another thread's scale.
inline void ShareScale(HeapScale& scale) {
  if (&scale != &ThisThreadsScale()) ThisThreadsScale() = {scale.weighing, 0, 0, 0, &scale};
}

// What `run` takes from `new` on this thread, and on those of common/threads.h.
// All zero, unless the program has weighing_new.h.
template <typename Run>
HeapScale WeighHeap(const Run& run) {
  struct Weighing {
    Weighing() { (ThisThreadsScale() = {}).weighing = true; }
    ~Weighing() { ThisThreadsScale().weighing = false; }
  } const weighing;
  run();
  return ThisThreadsScale();
}

// The most that `run` holds at one time, beyond what was held before.
inline std::size_t PeakHeapBytes(const std::function<void()>& run) {
  return static_cast<std::size_t>(WeighHeap(run).peak);
}

// Null if there is no room. std::free gives it back.
inline void* AllocateBlock(std::size_t bytes) {
  if (bytes < kHugePage) return std::malloc(bytes > 0 ? bytes : 1);
  void* block = nullptr;
  if (posix_memalign(&block, kHugePage, bytes) == 0) madvise(block, bytes, MADV_HUGEPAGE);
  return block;
}

// Keeps freed memory in the process, so that a repeated solve does not time the kernel handing the
// same pages over again.
inline void KeepFreedMemory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

// Lets about this many bytes of later, smaller allocations share huge pages, which are much cheaper
// to touch for the first time. It touches nothing itself, and implies KeepFreedMemory.
inline void PrepareHugePages(std::size_t bytes) {
  if (bytes < kHugePage) return;
  KeepFreedMemory();
  // The advice stays with the addresses, and malloc cuts later blocks from them.
  std::free(AllocateBlock(bytes));
}

}  // namespace digitlab
