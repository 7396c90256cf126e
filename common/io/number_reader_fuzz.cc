// The fast path must never change what the reader says, and what is accepted must be valid.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/text/text_format.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using digitlab::ReadNumbersText;
  const std::string text(data, data + size);
  for (digitlab::InputRules rules : {digitlab::InputRules{.min_digits = 2, .max_digits = 9},
                                     digitlab::InputRules{.min_digits = 8, .max_digits = 8}}) {
    const auto fast = ReadNumbersText(text, rules);
    rules.objection = [](Number) { return std::string(); };  // This turns the fast path off.
    const auto careful = ReadNumbersText(text, rules);
    if (fast.status() != careful.status()) std::abort();
    if (!fast.ok()) {
      const std::string message = digitlab::Message(fast.status());
      if (digitlab::ExitStatus(fast.status()) != 2 || !message.starts_with("input:")) std::abort();
      if (digitlab::Printable(message, 1000) != message) std::abort();
      continue;
    }
    if (fast->numbers != careful->numbers || fast->note != careful->note) std::abort();
    const auto again = ReadNumbersText(digitlab::InputText(fast->numbers), rules);
    if (!again.ok() || again->numbers != fast->numbers || !again->note.empty()) std::abort();
  }
  return 0;
}
