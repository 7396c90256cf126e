#include "bench/measure/folder/readers.h"

#include <array>

namespace digitlab {
namespace {

constexpr const char* kCppReader = R"(#include <iostream>
#include <string>
int main() {
  std::ios::sync_with_stdio(false);
  long long number;
  std::string word;
  do {
    while (std::cin >> number) {}
    std::cin.clear();
  } while (std::cin >> word);
}
)";

constexpr const char* kCReader = R"(#include <stdio.h>
int main(void) {
  long long number;
  while (scanf("%lld", &number) == 1 || scanf("%*s") != EOF) {}
  return 0;
}
)";

constexpr const char* kPythonReader = R"(import sys
for line in sys.stdin.buffer:
    try:
        list(map(int, line.split()))
    except ValueError:
        pass
)";

constexpr const char* kPascalReader = R"({$I-}
var number: int64;
begin
  while not eof do begin
    read(number);
    if ioresult <> 0 then readln;
  end;
end.
)";

}  // namespace

std::optional<RaceEntry> ReaderIn(Language language) {
  if (language == Language::kExecutable) return std::nullopt;
  constexpr std::array kReaders = {kCppReader, kCReader, kPythonReader, "", kPascalReader};
  return RaceEntry{LanguageName(language),
                   OurSource(language, kReaders.at(static_cast<std::size_t>(language))),
                   RaceRole::kReader};
}

}  // namespace digitlab
