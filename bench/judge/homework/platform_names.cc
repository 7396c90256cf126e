#include "bench/judge/homework/platform_names.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "approaches/problems.h"
#include "bench/judge/homework/file_kind.h"
#include "bench/judge/homework/unpacker.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr const char* kDigits = "0123456789";

struct Dashed {
  std::string left;
  std::string right;
  std::string extension;
};

// Without the "(1)" or " - Copy" that a second file of one name gets.
std::string WithoutCopyMark(std::string text) {
  const std::size_t open = text.rfind('(');
  if (text.ends_with(")") && open != std::string::npos &&
      text.find_first_not_of(kDigits, open + 1) == text.size() - 1) {
    text.erase(open);
  }
  return std::string(absl::StripSuffix(absl::StripAsciiWhitespace(text), " - Copy"));
}

std::optional<Dashed> SplitAtDash(const std::string& label, bool at_first) {
  const std::string bare = BareStem(label);
  const std::string stem = WithoutCopyMark(bare);
  const std::size_t dash = at_first ? stem.find(" - ") : stem.rfind(" - ");
  if (dash == std::string::npos || dash == 0) return std::nullopt;
  return Dashed{stem.substr(0, dash), stem.substr(dash + 3),
                label.substr(label.find(bare) + bare.size())};
}

// How much like a student's name this side of the dash is.
int Likeness(const std::string& side) {
  if (IsCommonStem(BareStem(side))) return 0;
  return LooksLikeAPerson(side) ? 2 : 1;
}

}  // namespace

std::optional<Owner> MoodleOwner(const std::string& label) {
  const std::size_t mark = label.find(kMoodleMark);
  if (mark == std::string::npos || mark == 0) return std::nullopt;
  Owner owner{label.substr(0, mark)};
  const std::size_t gap = owner.student.find_last_not_of(kDigits);
  if (gap != std::string::npos && gap > 0 && owner.student[gap] == '_') {
    owner.number = owner.student.substr(gap + 1);
    owner.student.erase(gap);
  }
  const std::size_t rest = label.find('_', mark + kMoodleMark.size());
  owner.own_name = rest == std::string::npos ? "" : label.substr(rest + 1);
  return owner;
}

DashedNames::DashedNames(const std::vector<std::string>& labels) {
  std::set<std::string> lefts;
  std::set<std::string> rights;
  for (const std::string& label : labels) {
    if (const auto dashed = SplitAtDash(label, true)) lefts.insert(dashed->left);
    if (const auto dashed = SplitAtDash(label, false)) rights.insert(dashed->right);
  }
  name_first_ = lefts.size() >= rights.size();
}

std::optional<Owner> DashedNames::OwnerOf(const std::string& label) const {
  const std::optional<Dashed> first = SplitAtDash(label, true);
  const std::optional<Dashed> last = SplitAtDash(label, false);
  if (!first || !last) return std::nullopt;
  const int lead = Likeness(first->left) - Likeness(last->right);
  if (lead == 0 ? name_first_ : lead > 0) {
    return Owner{first->left, "", first->right + first->extension};
  }
  return Owner{last->right, "", last->left + last->extension};
}

int VersionNumber(const std::string& label) {
  const std::vector<std::string> words = absl::StrSplit(absl::AsciiStrToLower(label), ' ');
  int number = 0;
  const bool version =
      words.size() == 2 && absl::SimpleAtoi(words[1], &number) &&
      IsAmong(words[0], "version versiunea versiune versija wersja versión versione versie versão");
  return version ? number : 0;
}

bool LooksLikeAPerson(const std::string& text) {
  const std::vector<std::string> words = absl::StrSplit(text, ' ', absl::SkipEmpty());
  const auto capital = [](const std::string& word) {
    return absl::ascii_isupper(word[0]) || !absl::ascii_isascii(word[0]);
  };
  return words.size() >= 2 && capital(words.front()) && capital(words.back()) &&
         text.find_first_of(kDigits) == std::string::npos;
}

bool LooksLikeAClass(const std::string& text) {
  const std::string lower = absl::AsciiStrToLower(text);
  if (IsAmong(lower.substr(0, lower.find_first_of(" _-0123456789")),
              "class clasa klase group grupa"))
    return true;
  const std::size_t digits = lower.find_first_not_of(kDigits);
  return (digits == 1 || digits == 2) && absl::ascii_isalpha(lower.back()) &&
         lower.find_first_not_of(" ._-", digits) == lower.size() - 1;
}

bool IsCommonStem(const std::string& stem) {
  const std::string lower = absl::AsciiStrToLower(stem);
  return IsAmong(lower, "main solution program source homework tema onlinetext") ||
         std::ranges::any_of(AllProblems(), [&](const Problem& problem) {
           return lower == problem.name || lower == problem.original_name;
         });
}

}  // namespace digitlab
