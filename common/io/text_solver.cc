#include "common/io/text_solver.h"

#include <charconv>

#include "common/io/number_writer.h"

namespace digitlab {

PaddedText::PaddedText(std::string_view text) {
  bytes_.reserve(text.size() + kTextPadding);
  bytes_.append(text).append(kTextPadding, '\0');
}

std::optional<TextAnswer> SolveText(TextFunction solve, std::string_view padded) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  auto buffer = std::make_unique_for_overwrite<char[]>(padded.size() + kTextPadding);
  const char* end = solve(padded.data(), padded.data() + padded.size(), buffer.get());
  if (end == nullptr) return std::nullopt;
  const std::string_view text(buffer.get(), static_cast<std::size_t>(end - buffer.get()));
  return TextAnswer{std::move(buffer), text};
}

Numbers SolveNumbers(const Entry& entry, const Numbers& input) {
  if (entry.solve != nullptr) return entry.solve(input);
  const auto answer = SolveText(entry.solve_text, PaddedText(InputText(input)).View());
  return answer ? NumbersOfAnswer(answer->text) : Numbers();
}

Numbers NumbersOfAnswer(std::string_view text) {
  Numbers numbers;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end; ++at) {
    at = std::from_chars(at, end, numbers.emplace_back()).ptr;
  }
  // Leading zeros or stray spaces would be lost in the parsing.
  return AnswerText(numbers) == text ? numbers : Numbers();
}

}  // namespace digitlab
