// Any bytes are either refused, or give results that survive being written and read again.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "bench/measure/results/results_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto results = digitlab::ParseResults({reinterpret_cast<const char*>(data), size});
  if (!results.ok()) {
    if (digitlab::ExitStatus(results.status()) != 2) std::abort();
    return 0;
  }
  const std::string text = digitlab::ResultsText(*results);
  const auto again = digitlab::ParseResults(text);
  if (!again.ok() || digitlab::ResultsText(*again) != text) std::abort();
  return 0;
}
