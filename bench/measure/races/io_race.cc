#include "bench/measure/races/io_race.h"

#include <benchmark/benchmark.h>

#include <array>
#include <cstdio>
#include <memory>
#include <new>
#include <sstream>

#include "common/io/number_reader.h"
#include "common/io/number_writer.h"

namespace digitlab {
namespace {

struct CloseStream {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, CloseStream> OpenInMemory(char* bytes, std::size_t size,
                                                     const char* mode) {
  std::FILE* file = fmemopen(bytes, size, mode);
  if (file == nullptr) throw std::bad_alloc();
  return std::unique_ptr<std::FILE, CloseStream>(file);
}

// As fast as cin and cout are after sync_with_stdio(false).
Numbers ParseWithIostream(std::string_view text, const InputRules& /*rules*/) {
  std::istringstream stream{std::string(text)};
  std::size_t count = 0;
  stream >> count;
  Numbers numbers(count);
  for (Number& number : numbers) stream >> number;
  return numbers;
}

std::string PrintWithIostream(const Numbers& numbers) {
  std::ostringstream stream;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    stream << numbers[at] << (at + 1 < numbers.size() ? ' ' : '\n');
  }
  return std::move(stream).str();
}

// NOLINTBEGIN(cert-err34-c): scanf is what is being measured.
Numbers ParseWithScanf(std::string_view text, const InputRules& /*rules*/) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it is opened for reading.
  const auto file = OpenInMemory(const_cast<char*>(text.data()), text.size(), "r");
  std::size_t count = 0;
  if (std::fscanf(file.get(), "%zu", &count) != 1) return {};
  Numbers numbers(count);
  for (Number& number : numbers) {
    if (std::fscanf(file.get(), "%u", &number) != 1) return {};
  }
  return numbers;
}
// NOLINTEND(cert-err34-c)

std::string PrintWithPrintf(const Numbers& numbers) {
  constexpr std::size_t kLongestNumber = sizeof("4294967295");
  std::string text(numbers.size() * kLongestNumber + 1, '\0');
  auto file = OpenInMemory(text.data(), text.size(), "w");
  std::size_t length = 0;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    length += std::fprintf(file.get(), at + 1 < numbers.size() ? "%u " : "%u\n", numbers[at]);
  }
  file.reset();
  text.resize(length);
  return text;
}

Numbers ParseWithReader(std::string_view text, const InputRules& rules) {
  auto parsed = ReadNumbersText(text, rules);
  return parsed.ok() ? std::move(parsed->numbers) : Numbers();
}

struct IoMethod {
  const char* name;
  Numbers (*parse)(std::string_view text, const InputRules& rules);
  std::string (*print)(const Numbers& numbers);
};

constexpr std::array<IoMethod, 3> kIoMethods = {{{"iostream", ParseWithIostream, PrintWithIostream},
                                                 {"scanf", ParseWithScanf, PrintWithPrintf},
                                                 {"digitlab", ParseWithReader, AnswerText}}};

}  // namespace

absl::Status EnterIo(const InputRules& rules, InputPool& pool, const Pace& pace,
                     Timetable& timetable, std::vector<IoMeasurement>& rows) {
  const std::vector<PaddedText>& texts = pool.Texts();
  rows.reserve(kIoMethods.size());  // The timetable points into it.
  for (const IoMethod& method : kIoMethods) {
    for (std::size_t input = 0; input < texts.size(); ++input) {
      if (method.parse(texts[input].View(), rules) != pool.Inputs()[input] ||
          method.print(pool.Answer(input)) != AnswerText(pool.Answer(input))) {
        return WrongAnswer(std::string(method.name) + " I/O is wrong on " + pool.Origin(input));
      }
    }
    const auto parse = [&](std::size_t input) {
      Numbers numbers = method.parse(texts[input].View(), rules);
      benchmark::DoNotOptimize(numbers);
    };
    const auto print = [&](std::size_t input) {
      std::string text = method.print(pool.Answer(input));
      benchmark::DoNotOptimize(text);
    };
    IoMeasurement& row = rows.emplace_back(IoMeasurement{method.name});
    const auto add = [&](const Call& call, Timing& timing) {
      const auto time = [call](const Calls& calls) { return TimeCalls(call, calls); };
      timetable.Add({time, texts.size(), SecondsToRun([&] { call(0); })}, pace, timing);
    };
    add(parse, row.parse);
    add(print, row.print);
  }
  return absl::OkStatus();
}

}  // namespace digitlab
