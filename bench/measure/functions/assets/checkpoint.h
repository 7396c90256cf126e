// Puts a process's memory back as it was, so that a function forgets all that it has seen. C++14.
//
// A new process would forget too, but its first call spends longer on page faults than a quick
// function does on its work.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace digitlab {

// Only the stack is left alone, so a checkpoint must live there. No object that was given memory
// from the heap since it was made may outlive a Restore().
class Checkpoint {
 public:
  Checkpoint() : status_(open("/proc/self/status", O_RDONLY | O_CLOEXEC)) {
    const std::uintptr_t spare = GrowHeap();
    if (!ListRegions(spare, reinterpret_cast<std::uintptr_t>(sbrk(0)))) return;
    std::size_t bytes = 0;
    for (std::size_t at = 0; at < count_; ++at) bytes += regions_[at].bytes;
    void* saved = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (saved == MAP_FAILED) return;
    saved_ = static_cast<char*>(saved);
    footprint_ = Footprint();
    ForEachPage([](const char* page, char* copy) { CopyIfChanged(page, copy); });
  }

  // Not once the process has mapped more memory, nor while it has a second thread.
  bool CanRestore() const {
    return saved_ != nullptr && footprint_.second == 1 && Footprint() == footprint_;
  }

  void Restore() const {
    ForEachPage([](char* page, const char* copy) { CopyIfChanged(copy, page); });
  }

 private:
  static constexpr std::size_t kPage = 4096;

  struct Region {
    char* start;
    std::size_t bytes;
  };

  // Gives the heap room for any call, so that it need not grow. Returns where that room starts.
  static std::uintptr_t GrowHeap() {
    void* volatile room = std::malloc(std::size_t{1} << 30U);
    const auto start = reinterpret_cast<std::uintptr_t>(room);
    std::free(room);
    return start == 0 ? UINTPTR_MAX : (start / kPage + 2) * kPage;
  }

  // A page of a huge array that nobody has touched then takes no memory.
  static void CopyIfChanged(const char* from, char* to) {
    if (std::memcmp(from, to, kPage) != 0) std::memcpy(to, from, kPage);
  }

  // All that can be written to, but for the stack and the heap's spare room.
  bool ListRegions(std::uintptr_t spare, std::uintptr_t heap_end) {
    std::array<char, 65536> text{};
    const int maps = open("/proc/self/maps", O_RDONLY | O_CLOEXEC);
    std::size_t length = 0;
    for (ssize_t got = 0; (got = read(maps, &text[length], text.size() - 1 - length)) > 0;)
      length += static_cast<std::size_t>(got);
    close(maps);
    char* rest = nullptr;
    for (char* line = strtok_r(text.data(), "\n", &rest); line != nullptr;
         line = strtok_r(nullptr, "\n", &rest)) {
      const std::uintptr_t start = std::strtoull(line, &line, 16);
      std::uintptr_t end = std::strtoull(line + 1, &line, 16);
      if (start < heap_end) end = std::min(end, spare);
      if (std::strncmp(line, " rw", 3) != 0 || std::strstr(line, "[stack]") || end <= start)
        continue;
      if (count_ == regions_.size()) return false;
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      regions_[count_++] = {reinterpret_cast<char*>(start), end - start};
    }
    return length > 0 && length + 1 < text.size();
  }

  template <typename Visit>
  void ForEachPage(Visit visit) const {
    char* copy = saved_;
    for (std::size_t at = 0; at < count_; ++at) {
      for (std::size_t done = 0; done < regions_[at].bytes; done += kPage, copy += kPage)
        visit(regions_[at].start + done, copy);
    }
  }

  // The size of the private memory, and the number of threads.
  std::pair<long, long> Footprint() const {
    std::pair<long, long> now = FootprintNow();
    // A thread that has been joined takes a moment more to go.
    for (int tries = 0; tries < 20 && now.second > 1; ++tries, now = FootprintNow()) usleep(50);
    return now;
  }

  std::pair<long, long> FootprintNow() const {
    std::array<char, 4096> text{};
    if (pread(status_, text.data(), text.size() - 1, 0) <= 0) return {};
    const auto value = [&](const char* key) {
      const char* found = std::strstr(text.data(), key);
      return found == nullptr ? 0 : std::strtol(found + std::strlen(key), nullptr, 10);
    };
    return {value("\nVmData:"), value("\nThreads:")};
  }

  int status_;
  std::array<Region, 256> regions_{};
  std::size_t count_ = 0;
  char* saved_ = nullptr;
  std::pair<long, long> footprint_;
};

}  // namespace digitlab
