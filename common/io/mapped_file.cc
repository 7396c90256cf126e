#include "common/io/mapped_file.h"

#include <sys/mman.h>

#include <atomic>
#include <csignal>

namespace digitlab {
namespace {

// For the signal's handler, which is why there is only one mapping at a time.
std::atomic<char*> mapping_start = nullptr;
std::atomic<std::size_t> mapping_bytes = 0;
std::atomic<bool> mapping_lost = false;
struct sigaction earlier_bus_action;

// Reading past the end of a file that has shrunk raises SIGBUS. Zeros take the file's place, so
// that the readers can end as they do on any bad input.
void ReplaceWithZeros(int /*signal*/, siginfo_t* fault, void* /*context*/) {
  const char* at = static_cast<char*>(fault->si_addr);
  const bool ours = at >= mapping_start && at < mapping_start + mapping_bytes;
  if (ours) mapping_lost = true;
  if (!ours || mmap(mapping_start, mapping_bytes, PROT_READ,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == MAP_FAILED) {
    sigaction(SIGBUS, &earlier_bus_action, nullptr);
  }
}

}  // namespace

std::unique_ptr<MappedFile> MappedFile::Map(int descriptor, const struct stat& facts,
                                            std::size_t padding) {
  const auto size = static_cast<std::size_t>(facts.st_size);
  if (std::size_t none = 0; !mapping_bytes.compare_exchange_strong(none, size + padding))
    return nullptr;
  std::unique_ptr<MappedFile> file(new MappedFile(descriptor, facts));
  struct sigaction action = {};
  action.sa_sigaction = ReplaceWithZeros;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGBUS, &action, &earlier_bus_action);
  // The file goes over the front of a slightly longer blank mapping, which supplies the padding.
  void* start = mmap(nullptr, size + padding, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return nullptr;
  mapping_start = static_cast<char*>(start);
  if (mmap(start, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) == MAP_FAILED)
    return nullptr;
  file->text_ = {mapping_start, size};
  return file;
}

MappedFile::~MappedFile() {
  sigaction(SIGBUS, &earlier_bus_action, nullptr);
  if (char* start = mapping_start.exchange(nullptr)) munmap(start, mapping_bytes);
  mapping_lost = false;
  mapping_bytes = 0;
}

bool MappedFile::Changed() const {
  struct stat now = {};
  return mapping_lost || fstat(descriptor_, &now) != 0 || now.st_size != facts_.st_size ||
         now.st_mtim.tv_sec != facts_.st_mtim.tv_sec ||
         now.st_mtim.tv_nsec != facts_.st_mtim.tv_nsec;
}

}  // namespace digitlab
