#include "bench/task/teachers_tests.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "bench/task/answer_check.h"
#include "bench/task/test_folder.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using TestPaths = std::vector<std::filesystem::path>;

constexpr std::size_t kMaxTestFolderBytes = std::size_t{1} << 30U;

void NoteFiles(const std::string& what, const TestPaths& files) {
  std::string names;
  for (const auto& file : files) names += (names.empty() ? "" : ", ") + Printable(file.string());
  if (!names.empty()) Note("Note: " + what + ": " + names);
}

void NoteUnread(const TestFolder& survey) {
  NoteFiles("skipped, as no test", survey.strays);
  NoteFiles("skipped, as an answer with no input", survey.lone_answers);
  NoteFiles("skipped, as a second answer to its input", survey.second_answers);
}

absl::StatusOr<std::string> ReadSavedAnswer(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadTestFile(path));
  return TrimSpaces(text) + "\n";
}

// An input with a slip in it is still all numbers, or nearly.
bool HoldsWordsOrNothing(const std::filesystem::path& path) {
  const std::string text = ReadTestFile(path).value_or("");
  const auto letters = [](char one, char next) {
    return absl::ascii_isalpha(one) && absl::ascii_isalpha(next);
  };
  return std::ranges::none_of(text, absl::ascii_isdigit) ||
         std::ranges::adjacent_find(text, letters) != text.end();
}

}  // namespace

absl::StatusOr<std::vector<Test>> ReadTeachersInputs(const Problem& problem,
                                                     const std::string& folder) {
  ASSIGN_OR_RETURN(TestFolder survey, SurveyTestFolder(folder));
  std::vector<Test> tests;
  for (const auto& [file, answer, certain] : survey.inputs) {
    absl::StatusOr<std::vector<Test>> more = ReadTests(problem, folder / file);
    if (!more.ok() && !certain && HoldsWordsOrNothing(folder / file)) {
      Note("Note: skipped, as no test: " + Message(more.status()));
      continue;
    }
    if (!more.ok() && !answer.empty() && problem.batch) {
      return BadInput(Message(more.status()) + "\nFor a task of your own, add --answers.");
    }
    RETURN_IF_ERROR(more.status());
    if (!answer.empty() && problem.batch) more->front().answer_path = folder / answer;
    if (!answer.empty() && !problem.batch) survey.strays.push_back(answer);
    std::ranges::move(*more, std::back_inserter(tests));
  }
  NoteUnread(survey);
  if (tests.empty()) return BadInput(Printable(folder) + " holds no input, such as 1.in or 1.txt");
  return tests;
}

absl::StatusOr<std::vector<Test>> ReadAnsweredTests(const std::string& folder) {
  ASSIGN_OR_RETURN(TestFolder survey, SurveyTestFolder(folder));
  std::vector<Test> tests;
  TestPaths lone_inputs;
  TestPaths blank_inputs;
  TestPaths blank_answers;
  std::size_t bytes = 0;
  for (const auto& [file, answer, certain] : survey.inputs) {
    if (answer.empty()) {
      lone_inputs.push_back(file);
      continue;
    }
    Test& test = tests.emplace_back(Test{.name = Printable(file.string()), .path = folder / file});
    ASSIGN_OR_RETURN(test.input, ReadTestFile(test.path));
    ASSIGN_OR_RETURN(test.answer, ReadSavedAnswer(folder / answer));
    if (IsBlank(test.input)) blank_inputs.push_back(file);
    if (IsBlank(test.answer)) blank_answers.push_back(answer);
    bytes += test.input.size() + test.answer.size();
    if (bytes > kMaxTestFolderBytes)
      return BadInput(Printable(folder) + " holds over 1 GB of tests");
  }
  NoteUnread(survey);
  NoteFiles("skipped, as an input with no answer", lone_inputs);
  if (blank_answers.size() == tests.size()) {
    return BadInput(Printable(folder) +
                    (tests.empty() ? " holds no input with its answer, such as 1.in and 1.out"
                                   : " holds only empty answers"));
  }
  NoteFiles("empty, so a program has nothing to read", blank_inputs);
  NoteFiles("empty, so a right program prints nothing", blank_answers);
  return tests;
}

absl::StatusOr<std::vector<std::string>> DifferingAnswers(const Task& task) {
  std::vector<std::string> warnings;
  for (const Test& test : task.plan.tests) {
    if (test.answer_path.empty()) continue;
    ASSIGN_OR_RETURN(const std::string theirs, ReadSavedAnswer(test.answer_path));
    const std::string& ours = test.answer;
    const AnswerCheck check = CheckAnswerText(theirs, ours);
    if (check.mistake.empty()) continue;
    warnings.push_back("WARNING: " + Printable(test.answer_path) + " differs from " +
                       (task.reference ? "the reference's" : "digitlab's") + " answer: it has '" +
                       Excerpt(theirs, check.position) + "', not '" +
                       Excerpt(ours, check.position) +
                       "'. To mark by the answer files, use --answers.");
  }
  return warnings;
}

}  // namespace digitlab
