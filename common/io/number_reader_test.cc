#include "common/io/number_reader.h"

#include <string>
#include <vector>

#include "common/io/number_writer.h"
#include "common/model/random.h"
#include "common/testing/testing.h"
#include "common/testing/vector_testing.h"
#include "common/text/decode.h"

namespace digitlab {
namespace {

constexpr InputRules kTwoToNine{.min_digits = 2, .max_digits = 9};

std::string Refusal(const std::string& text, const InputRules& rules = kTwoToNine) {
  const auto result = ReadNumbersText(text, rules);
  REQUIRE(ExitStatus(result.status()) == 2);
  return Message(result.status());
}

Numbers AnyLengths(std::size_t count, Random& random) {
  Numbers numbers(count);
  for (Number& number : numbers) {
    number = random.Between(100'000'000, 999'999'999);
    for (auto cut = random.Between(0, 7); cut > 0; --cut) number /= 10;
  }
  return numbers;
}

std::string AsUtf16(std::string_view text, bool big_endian) {
  std::string bytes;
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    const auto high = static_cast<char>(next.code >> 8U);
    const auto low = static_cast<char>(next.code);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
    text.remove_prefix(next.length);
  }
  return bytes;
}

TEST_CASE("a file as people save it gives the clean file's numbers") {
  const auto [text, obstacle] = GENERATE(table<std::string, std::string>({
      {"2\n10 987654321\n", ""},
      {"2\r\n10 987654321\r\n", ""},
      {"2\r10 987654321\r", ""},
      {"\n\n 2\n\n10\t\t987654321", ""},
      {"2\n10\n987654321\n,,;\n", ""},
      {"\uFEFF2\n10 987654321\n", "byte-order mark"},
      {"2\n10\u00A0987654321\n", "non-breaking spaces"},
      {"2\n10\xA0"
       "987654321\n",
       "non-breaking spaces"},
      {"2,,\n10,,987654321\n", "commas"},
      {"2;\n10;987654321\n", "semicolons"},
      {"\"2\",\"\"\r\n\"10\",\"987654321\"\r\n\"\",\"\"\r\n", "quotation marks"},
      {"\"Week 1, \"\"A\"\"\"\n\"2\"\n10;\"987654321\"", "line 1 was taken for a title"},
      {"test2.in\nȘir 7, v2\n\n2\n10 987654321\n", "title"},
      {AsUtf16("\uFEFF2\r\n10 987654321\r\n", false), "UTF-16"},
      {AsUtf16("\uFEFF2\r\n10 987654321\r\n", true), "UTF-16"},
      {AsUtf16("\uFEFF2\n10 987654321", false), "UTF-16"},
      {AsUtf16("\uFEFFa\n2\n10 987654321", false), "UTF-16 encoding and on the title"},
      {"\xCE\xF2\xE2\xE5\xF2\n2\n10 987654321\n", "title"},
  }));
  CAPTURE(text);
  const ParsedInput input = Unwrap(ReadNumbersText(text, kTwoToNine));
  CHECK(input.numbers == Numbers{10, 987654321});
  CHECK(input.note.empty() == obstacle.empty());
  CHECK(Contains(input.note, obstacle));
}

TEST_CASE("a wrong file is refused with the place and the cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "input:1:1: the input is empty"},
      {"only a title\n", "input:2:1: the input has no numbers"},
      {"3\n10 20\n", "input:2:6: too few numbers: the count is 3, but the input ends after 2"},
      {"1\r\n10 20\r\n", "input:2:4: too many numbers"},
      {"1\n12,345\n", "thousands separators"},
      {"1\n12\u00A0345\n", "thousands separators"},
      {"2\n1,234 5,678\n", "thousands separators"},
      {"2\n\"12,345\"\n", "'\"12' opens a quotation that is not one number"},
      {"2\n\"12\"\"34\"\n", "is not a number"},
      {"1\n12 \"", "opens a quotation"},
      {"n = 2\n12 34\n", "ends after 1. Note that line 1 was taken for a title"},
      {"2\n12 34\u200B\n", "input:2:4: '34<U+200B>' holds an invisible character"},
      {"2\n12 \uFEFF34\n", "'<U+FEFF>34' holds an invisible character"},
      {"2\r10 020", "input:2:4: '020' has a leading zero"},
      {"02\n10 20", "input:1:1: '02' has a leading zero"},
      {"2\n-10 20", "input:2:1: '-10' has a sign"},
      {"2\n10 +20", "input:2:4: '+20' has a sign"},
      {"2\n10 2.0", "'2.0' has a decimal point"},
      {"1\n1.5E+07", "scientific notation"},
      {"2\n10\nten", "input:3:1: 'ten' is a word"},
      {"1\n10\nend\n", "input:3:1: 'end' is a word"},
      {"1\n1\x1b[0", "'1\\x1B[0' is not a number"},
      {"2\n\u00A010 5", "input:2:5: '5' has 1 digit, and each number must have 2 to 9"},
      {"1\n4294967306", "'4294967306' is too large"},
      {"0\n", "the count, from 1 to 100,000,000"},
      {"100000001\n10", "the count, from 1 to 100,000,000"},
      {"18446744073709551617\n10", "the count, from 1 to 100,000,000"},
      {AsUtf16("\uFEFF1\n10", false) + "1", "input:2:1:"},
      {AsUtf16("2\n10 987654321", false), "UTF-16 with no byte order mark"},
      {AsUtf16("2\r\n10\t987654321", true), "UTF-16 with no byte order mark"},
      {AsUtf16("a\n2\n10 987654321", false), "UTF-16 with no byte order mark"},
      {AsUtf16("Ответ\n2\n10 987654321", false), "UTF-16 with no byte order mark"},
  }));
  CAPTURE(text, Refusal(text));
  CHECK(Contains(Refusal(text), message));
}

TEST_CASE("any mixture of separators and encodings reads back") {
  const std::vector<std::string> plain = {" ", "\n", "\r\n", "\t", "  \n\n"};
  const std::vector<std::string> unusual = {"\r", ",", ";;", "\u00A0", "\u202F", ", "};
  ForEachVectorTarget([&] {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
      const Numbers numbers = AnyLengths(random.Between(1, round % 2 == 0 ? 20 : 4000), random);
      std::string text = std::to_string(numbers.size());
      for (const Number number : numbers) {
        text += random.Pick(random.Next() % (1 + round * 50) == 0 ? unusual : plain);
        text += std::to_string(number);
      }
      if (round % 3 == 0) text += random.Pick(plain);
      if (round % 7 == 0) text = AsUtf16("\uFEFF" + text, round % 2 == 0);
      REQUIRE(Unwrap(ReadNumbersText(text, kTwoToNine)).numbers == numbers);
    }
  });
}

TEST_CASE("a fault deep in a long file is found at its exact place") {
  const std::vector<std::string> faults = {"012", "7", "1234567890", "x", "1.5", "-12"};
  ForEachVectorTarget([&] {
    Random random(2);
    for (int round = 0; round < 40; ++round) {
      const Numbers numbers = AnyLengths(5000, random);
      const std::size_t spoilt = random.Next() % numbers.size();
      const std::string line_ending = random.Pick<std::string>({"\n", "\r\n", "\r"});
      std::string text = "5000" + line_ending;
      std::size_t line = 2;
      std::size_t line_start = text.size();
      std::string place;
      for (std::size_t at = 0; at < numbers.size(); ++at) {
        if (at == spoilt) {
          place = std::to_string(line) + ":" + std::to_string(text.size() - line_start + 1);
        }
        text += at == spoilt ? random.Pick(faults) : std::to_string(numbers[at]);
        const bool ends_line = random.Next() % (1 + round * round * 3) == 0;
        text += ends_line ? line_ending : " ";
        line += ends_line ? 1 : 0;
        line_start = ends_line ? text.size() : line_start;
      }
      CAPTURE(place, Refusal(text));
      REQUIRE(Refusal(text).starts_with("input:" + place + ": "));
    }
  });
}

TEST_CASE("the writer agrees with to_string at every length") {
  Numbers numbers = {0, 4'294'967'295};
  for (std::uint64_t power = 1; power < 4'000'000'000; power *= 10) {
    for (const auto value : {power - 1, power, power + 1}) {
      numbers.push_back(static_cast<Number>(value));
    }
  }
  Random random(3);
  for (const Number number : AnyLengths(20'000, random)) numbers.push_back(number);
  std::string expected;
  for (const Number number : numbers) expected += std::to_string(number) + " ";
  expected.back() = '\n';
  CHECK(AnswerText(numbers) == expected);
}

}  // namespace
}  // namespace digitlab
