#include "bench/task/test_folder.h"

#include <algorithm>
#include <cstdint>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

using NameWords = std::vector<std::string>;

// Of two answers to one input, the later kind here is taken: 1.out may be what some run left.
enum class TestRole : std::uint8_t { kUnmarked, kInput, kOutput, kAnswer };

struct TestFile {
  std::filesystem::path path;
  NameWords words;  // Of its whole path, with "*" for each that gives a role.
  TestRole role = TestRole::kUnmarked;
  const TestFile* answer = nullptr;
  bool paired = false;

  bool IsAnswer() const { return role >= TestRole::kOutput; }
};

bool IsNumberWord(const std::string& word) { return absl::ascii_isdigit(word.front()); }

// "testInput_01" is test, input and 01.
NameWords SplitName(const std::string& name) {
  NameWords words;
  char before = ' ';
  for (const char letter : name) {
    const auto gap = [](char sign) { return sign == ' ' || absl::ascii_ispunct(sign); };
    if (!gap(letter)) {
      if (gap(before) || absl::ascii_isdigit(before) != absl::ascii_isdigit(letter) ||
          (absl::ascii_islower(before) && absl::ascii_isupper(letter))) {
        words.emplace_back();
      }
      words.back() += absl::ascii_tolower(letter);
    }
    before = letter;
  }
  return words;
}

TestRole RoleOfWord(const std::string& word, bool extension) {
  if (IsAmong(word, "in inp input inputs")) return TestRole::kInput;
  if (IsAmong(word, "out outp output outputs res result results")) return TestRole::kOutput;
  if (IsAmong(word, "ok ans answer answers sol solution solutions exp expected")) {
    return TestRole::kAnswer;
  }
  if (!extension) return TestRole::kUnmarked;
  if (word == "i" || word == "secret") return TestRole::kInput;
  return word == "a" || word == "o" ? TestRole::kAnswer : TestRole::kUnmarked;
}

// The last word that gives a role decides, so that answer1.in is an input. False for a stray.
bool ReadTestName(TestFile& file) {
  for (const std::filesystem::path& part : file.path) {
    const std::string name = absl::AsciiStrToLower(part.string());
    if (name.starts_with(".") || name.starts_with("readme") || name == "__macosx") return false;
  }
  std::filesystem::path path = file.path;
  const bool text = IsAmong(absl::AsciiStrToLower(path.extension().string()), ".txt .csv .dat");
  if (text) path.replace_extension();
  const NameWords ending = SplitName(path.extension());
  const bool known = ending.empty() || IsNumberWord(ending.front()) ||
                     RoleOfWord(ending.front(), true) != TestRole::kUnmarked;
  if ((!text && !known) || path.string().ends_with("~")) return false;
  file.words = SplitName(path);
  for (std::size_t at = 0; at < file.words.size(); ++at) {
    const TestRole role = RoleOfWord(file.words[at], at + ending.size() == file.words.size());
    if (role == TestRole::kUnmarked) continue;
    file.role = role;
    file.words[at] = "*";
  }
  return true;
}

// What an input and its answer share. Each step of `looseness` overlooks more.
std::string PairingKey(NameWords words, int looseness) {
  if (looseness >= 1) std::erase(words, "*");
  if (looseness >= 2) {
    std::erase_if(words, [](const auto& word) { return IsAmong(word, "test tests case"); });
    for (std::string& word : words) word.erase(0, word.find_first_not_of('0'));
  }
  return absl::StrJoin(words, " ");
}

void PairFiles(std::vector<TestFile>& files, int looseness, TestFolder& survey) {
  std::map<std::string, std::map<TestRole, std::vector<TestFile*>>> groups;
  for (TestFile& file : files) {
    if (!file.paired) groups[PairingKey(file.words, looseness)][file.role].push_back(&file);
  }
  for (auto& [key, group] : groups) {
    const auto& inputs =
        group[group.contains(TestRole::kInput) ? TestRole::kInput : TestRole::kUnmarked];
    const bool has_answer = group.contains(TestRole::kAnswer);
    const auto& answers = group[has_answer ? TestRole::kAnswer : TestRole::kOutput];
    if (inputs.size() != 1 || answers.size() != 1) continue;
    inputs.front()->answer = answers.front();
    inputs.front()->paired = answers.front()->paired = true;
    if (!has_answer) continue;
    for (TestFile* output : group[TestRole::kOutput]) {
      output->paired = true;
      survey.second_answers.push_back(output->path);
    }
  }
}

auto NaturalKey(const std::filesystem::path& path) {
  NameWords words = SplitName(path);
  for (std::string& word : words) {
    if (IsNumberWord(word) && word.size() < 20) word.insert(0, 20 - word.size(), '0');
  }
  return std::pair(words, path);
}

}  // namespace

absl::StatusOr<TestFolder> SurveyTestFolder(const std::filesystem::path& folder) {
  constexpr std::size_t kMaxTestFiles = 10'000;
  std::vector<std::pair<NameWords, std::filesystem::path>> sorted;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->is_directory(ignored)) continue;
    sorted.push_back(NaturalKey(entry->path().lexically_relative(folder)));
    if (sorted.size() > kMaxTestFiles) {
      return BadInput(Printable(folder.string()) + " holds over " + Counted(kMaxTestFiles, "file"));
    }
  }
  if (error) return BadInput("cannot read " + Printable(folder.string()) + ": " + error.message());
  std::ranges::sort(sorted);

  TestFolder survey;
  std::vector<TestFile> files;
  for (const auto& [key, path] : sorted) {
    if (TestFile file{path}; is_regular_file(folder / path, error) && ReadTestName(file)) {
      files.push_back(std::move(file));
    } else {
      survey.strays.push_back(path);
    }
  }
  for (const int looseness : {0, 1, 2}) PairFiles(files, looseness, survey);
  for (const TestFile& file : files) {
    if (file.IsAnswer()) {
      if (!file.paired) survey.lone_answers.push_back(file.path);
      continue;
    }
    const bool numbered = std::ranges::all_of(SplitName(file.path.stem()), IsNumberWord);
    survey.inputs.push_back({file.path, file.paired ? file.answer->path : "",
                             file.paired || numbered || file.role == TestRole::kInput});
  }
  return survey;
}

}  // namespace digitlab
