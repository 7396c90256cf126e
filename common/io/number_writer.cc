#include "common/io/number_writer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>

#include "common/threads.h"

namespace digitlab {
namespace {

constexpr std::size_t kNumbersPerWrite = 32768;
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

absl::Status WritePart(const Numbers& numbers, std::size_t part, const Sink& sink) {
  const auto left = std::span(numbers).subspan(part * kNumbersPerWrite);
  const auto batch = left.first(std::min(left.size(), kNumbersPerWrite));
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would fill it.
  const auto buffer = std::make_unique_for_overwrite<char[]>(batch.size() * kMaxBytesPerNumber);
  char* out = buffer.get();
  for (const Number value : batch) {
    out = AppendNumber(value, out);
    *out++ = ' ';
  }
  if (batch.size() == left.size()) out[-1] = '\n';
  return sink({buffer.get(), out});
}

}  // namespace

absl::Status WriteNumbers(const Numbers& numbers, const Sink& sink) {
  if (numbers.empty()) return sink("\n");
  const std::size_t parts = (numbers.size() + kNumbersPerWrite - 1) / kNumbersPerWrite;
  if (parts == 1) return WritePart(numbers, 0, sink);
  absl::Status status;
  ShareOutWithTurns(parts, [&](std::size_t part, const InTurn& in_turn) {
    WritePart(numbers, part, [&](std::string_view text) {
      in_turn([&] {
        if (status.ok()) status = sink(text);
      });
      return absl::OkStatus();
    }).IgnoreError();
  });
  return status;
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
