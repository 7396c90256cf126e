// Compares what a batch program printed with the right answer.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace digitlab {

struct AnswerCheck {
  std::string mistake;       // Empty if the answer is right.
  std::string warning;       // A layout that we accept, and an online judge may not.
  std::size_t position = 0;  // Of the first wrong number, from 0.
};

// Any white space may separate the words, which must match letter for letter.
AnswerCheck CheckAnswerText(std::string_view output, std::string_view answer);

// Such as "3 numbers", or "2 words".
std::string CountedWords(std::string_view answer);

bool IsBlank(std::string_view text);

// A dozen words or so of `text`, round the one at `position`, on one printable line.
std::string Excerpt(std::string_view text, std::size_t position);

// The first words of an output, each with one space after it.
std::string OutputOpening(std::string_view output);

}  // namespace digitlab
