// Replaces the global operator new with one that WeighHeap can read. Only a program that measures
// memory includes this, never a library.
#pragma once

#include <mutex>
#include <new>

#include "common/os/memory.h"

namespace digitlab {

inline void* WeighBlock(void* block, int sign) {
  HeapScale& own = ThisThreadsScale();
  if (!own.weighing) return block;
  static std::mutex mutex;
  const std::lock_guard<std::mutex> lock(mutex);
  HeapScale& scale = own.shared != nullptr ? *own.shared : own;
  scale.held += sign * static_cast<std::int64_t>(malloc_usable_size(block));
  if (scale.held > scale.peak) scale.peak = scale.held;
  if (sign > 0) ++scale.allocations;
  return block;
}

}  // namespace digitlab

// Weak, so that several files of a program may include them. Never inlined, or g++ would see free()
// meet operator new and warn of a mismatch.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[gnu::weak, gnu::noinline]] void* operator new(std::size_t bytes) {
  void* block = digitlab::AllocateBlock(bytes);
  if (block == nullptr) throw std::bad_alloc();
  return digitlab::WeighBlock(block, +1);
}

[[gnu::weak, gnu::noinline]] void* operator new(std::size_t bytes,
                                                const std::nothrow_t& /*tag*/) noexcept {
  return digitlab::WeighBlock(digitlab::AllocateBlock(bytes), +1);
}

[[gnu::weak, gnu::noinline]] void operator delete(void* block) noexcept {
  std::free(digitlab::WeighBlock(block, -1));
}

[[gnu::weak, gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  operator delete(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
