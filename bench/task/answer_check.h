// Compares what a batch program printed with the right answer.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace digitlab {

struct AnswerCheck {
  std::string mistake;       // Empty if the answer is right.
  std::string warning;       // A layout that we accept, and an online judge may not.
  std::size_t position = 0;  // Of the first wrong number, from 0.
};

// By default any white space may separate the words, which must match letter for letter.
struct Matching {
  bool any_case = false;
  bool same_spaces = false;
  // With either, a word of the answer that is a number is matched by one that is near enough.
  std::optional<double> absolute_error;
  std::optional<double> relative_error;
};

AnswerCheck CheckAnswerText(std::string_view output, std::string_view answer,
                            const Matching& matching = {});

// A decimal number, perhaps with an exponent. Nothing for "inf", "nan" or "0x10".
std::optional<long double> ParseDecimal(std::string_view word);

// Such as "3 numbers", or "2 words".
std::string CountedWords(std::string_view answer);

bool IsBlank(std::string_view text);

// A dozen words or so of `text`, round the one at `position`, on one printable line.
std::string Excerpt(std::string_view text, std::size_t position);

// The first words of an output, each with one space after it.
std::string OutputOpening(std::string_view output);

}  // namespace digitlab
