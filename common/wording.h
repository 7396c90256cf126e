// The words that digitlab itself adds to a statement, in each language that statements come in.
#pragma once

#include <span>

namespace digitlab {

struct Wording {
  const char* code;  // As in statement.ro.md. Empty for English, which the others are made from.
  const char* name;  // In the language itself.
  const char* sample;
  const char* input;
  const char* output;
  const char* scoring;
  const char* points;
  const char* to;  // Between the ends of a range.
  const char* thousands;
  const char* rule_for_tests;
  const char* rule_for_games;
  const char* rule_for_sample_secrets;  // $0 lists them.
  const char* beyond_the_limit;         // $0 names the size, and $1 is the largest.
  const char* homework;                 // It sends the reader of a translation on to the English.
};

const Wording& English();
std::span<const Wording> OtherWordings();

}  // namespace digitlab
