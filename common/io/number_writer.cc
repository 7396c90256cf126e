#include "common/io/number_writer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <span>

namespace digitlab {
namespace {

constexpr std::size_t kNumbersPerWrite = 8192;
constexpr std::size_t kMaxBytesPerNumber = 11;

// The four digits of each number below 10,000, one in each byte, in the order they are printed.
constexpr auto kFourDigits = [] {
  static_assert(std::endian::native == std::endian::little);
  std::array<std::uint32_t, 10000> table{};
  for (std::uint32_t value = 0; value < table.size(); ++value) {
    table[value] =
        value / 1000 | value / 100 % 10 << 8U | value / 10 % 10 << 16U | value % 10 << 24U;
  }
  return table;
}();

// Prints eight digits and shifts the leading zeros out, so that no branch depends on the length.
char* AppendNumber(Number value, char* out) {
  if (value >= 100'000'000) return std::to_chars(out, out + kMaxBytesPerNumber, value).ptr;
  std::uint64_t digits = kFourDigits[value / 10000] | std::uint64_t{kFourDigits[value % 10000]}
                                                          << 32U;
  const int zeros = std::countr_zero(digits | std::uint64_t{1} << 56U) / 8;
  digits = (digits | 0x3030303030303030) >> (8 * zeros);
  std::memcpy(out, &digits, sizeof digits);
  return out + 8 - zeros;
}

}  // namespace

absl::Status WriteNumbers(const Numbers& numbers, const Sink& sink) {
  if (numbers.empty()) return sink("\n");
  std::array<char, kNumbersPerWrite * kMaxBytesPerNumber> buffer;
  for (std::span<const Number> left = numbers; !left.empty();) {
    const auto batch = left.first(std::min(left.size(), kNumbersPerWrite));
    left = left.subspan(batch.size());
    char* out = buffer.data();
    for (const Number value : batch) {
      out = AppendNumber(value, out);
      *out++ = ' ';
    }
    if (left.empty()) out[-1] = '\n';
    RETURN_IF_ERROR(sink({buffer.data(), out}));
  }
  return absl::OkStatus();
}

std::string AnswerText(const Numbers& numbers) {
  std::string text;
  WriteNumbers(numbers, [&text](std::string_view piece) {
    text += piece;
    return absl::OkStatus();
  }).IgnoreError();
  return text;
}

std::string InputText(const Numbers& numbers) {
  return std::to_string(numbers.size()) + "\n" + AnswerText(numbers);
}

}  // namespace digitlab
