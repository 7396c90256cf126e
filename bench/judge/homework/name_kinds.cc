#include "bench/judge/homework/name_kinds.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "approaches/problems.h"
#include "common/text/person_names.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr const char* kDigits = "0123456789";
constexpr const char* kDraftWords =
    "draft drafts ciorna melnraksts backup scratch temp tmp gen generator checker notes readme";
constexpr const char* kCommonWords =
    "main solution sol program project source src code cod homework tema week assignment attempt v "
    "fast slow brute old new copy onlinetext docs report raport screenshot screenshots picture "
    "photo "
    "image images img poza poze";

std::vector<std::string> WordsWithoutNumbers(const std::string& text) {
  return absl::StrSplit(absl::StrJoin(BareWords(text), " "), absl::ByAnyChar(" 0123456789"),
                        absl::SkipEmpty());
}

}  // namespace

std::vector<std::string> DashedParts(const std::string& title) {
  std::vector<std::string> parts = absl::StrSplit(title, " - ", absl::SkipWhitespace());
  return parts.empty() ? std::vector{title} : parts;
}

bool IsCommonName(const std::string& title) {
  const std::vector<std::string> words = WordsWithoutNumbers(title);
  const auto common = [](const std::string& word) {
    return IsAmong(word, kCommonWords) || IsAmong(word, kDraftWords);
  };
  const auto names_it = [&](const Problem& problem) {
    return words == BareWords(problem.name) || words == BareWords(problem.original_name);
  };
  return !words.empty() && (std::ranges::all_of(words, common) || VersionNumber(title) > 0 ||
                            std::ranges::any_of(AllProblems(), names_it));
}

bool HasDraftWord(const std::string& text) {
  return std::ranges::any_of(WordsWithoutNumbers(text),
                             [](const std::string& word) { return IsAmong(word, kDraftWords); });
}

int VersionNumber(const std::string& title) {
  const std::vector<std::string> words = BareWords(title);
  int number = 0;
  const bool version =
      words.size() == 2 &&
      (absl::SimpleAtoi(words[0], &number) || absl::SimpleAtoi(words[1], &number)) &&
      HasAny(words[0] + words[1],
             {"versi", "versao", "wersja", "verz", "surum", "верс", "εκδοσ", "版本"});
  return version ? number : 0;
}

bool LooksLikeAPerson(const std::string& title) {
  const std::vector<std::string> words = absl::StrSplit(title, ' ', absl::SkipEmpty());
  const auto capital = [](const std::string& word) {
    return absl::ascii_isupper(word[0]) || !absl::ascii_isascii(word[0]);
  };
  return words.size() >= 2 && capital(words.front()) && capital(words.back()) &&
         title.find_first_of(kDigits) == std::string::npos;
}

bool LooksLikeAClass(const std::string& title) {
  const std::string bare = absl::StrJoin(BareWords(title), "");
  const std::size_t number = std::min(bare.find_first_of(kDigits), bare.size());
  const std::size_t letter = std::min(bare.find_first_not_of(kDigits, number), bare.size());
  if (letter - number > 2 || letter == number || bare.size() - letter > 1) return false;
  return number == 0 ? letter < bare.size()
                     : IsAmong(bare.substr(0, number), "class clasa klase group grupa");
}

}  // namespace digitlab
