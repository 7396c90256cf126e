// The program's operator new: the same for every approach, and able to weigh one.
//
// Large blocks are offered to the kernel as huge pages, since at ten million numbers the faults on
// 4 kB pages cost more than the fastest approaches do.
#pragma once

#include <cstddef>
#include <functional>

namespace digitlab {

// The most heap memory that `run` holds at one time, on this thread, beyond what was held before.
std::size_t PeakHeapBytes(const std::function<void()>& run);

// Keeps freed memory in the process, so that a repeated solve does not time the kernel handing the
// same pages over again.
void KeepFreedMemory();

// Lets about this many bytes of later, smaller allocations share huge pages, which are much cheaper
// to touch for the first time. It touches nothing itself, and implies KeepFreedMemory.
void PrepareHugePages(std::size_t bytes);

}  // namespace digitlab
