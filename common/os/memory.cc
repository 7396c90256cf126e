#include "common/os/memory.h"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "absl/cleanup/cleanup.h"

namespace digitlab {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

struct HeapScale {
  bool weighing = false;
  std::int64_t held = 0;
  std::int64_t peak = 0;
};
thread_local HeapScale heap_scale;

void Weigh(void* block, int sign) {
  heap_scale.held += sign * static_cast<std::int64_t>(malloc_usable_size(block));
  heap_scale.peak = std::max(heap_scale.peak, heap_scale.held);
}

void* Allocate(std::size_t bytes) {
  void* block = nullptr;
  if (bytes < kHugePage) {
    block = std::malloc(std::max<std::size_t>(bytes, 1));
  } else if (posix_memalign(&block, kHugePage, bytes) == 0) {
    madvise(block, bytes, MADV_HUGEPAGE);
  }
  if (heap_scale.weighing) Weigh(block, +1);
  return block;
}

}  // namespace

std::size_t PeakHeapBytes(const std::function<void()>& run) {
  heap_scale = {.weighing = true};
  const absl::Cleanup stop = [] { heap_scale.weighing = false; };
  run();
  return static_cast<std::size_t>(heap_scale.peak);
}

void KeepFreedMemory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

void PrepareHugePages(std::size_t bytes) {
  if (bytes < kHugePage) return;
  KeepFreedMemory();
  // The advice stays with the addresses, and malloc cuts later blocks from them.
  operator delete(operator new(bytes, std::nothrow));
}

}  // namespace digitlab

// Never inlined, or g++ would see free() meet operator new and warn of a mismatch.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  void* block = digitlab::Allocate(bytes);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return digitlab::Allocate(bytes);
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  if (digitlab::heap_scale.weighing) digitlab::Weigh(block, -1);
  std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  operator delete(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
