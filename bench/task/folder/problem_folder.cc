#include "bench/task/folder/problem_folder.h"

#include <algorithm>

#include "bench/task/folder/folder_parts.h"
#include "common/os/terminal.h"
#include "common/text/names.h"

namespace digitlab {
namespace {

void CheckIsEnough(const FolderFiles& files, const ProblemFolder& folder) {
  if (folder.tests.empty() && folder.shapes.empty()) {
    files.Refuse("",
                 "a problem needs a test such as data/secret/1.in, or a program in shapes/ that "
                 "makes tests; digitlab new writes one to start from");
  }
  if (folder.NeedsModels() && std::ranges::none_of(folder.programs, &FolderProgram::IsAccepted))
    files.Refuse("submissions/accepted",
                 "there is no program here that we can run, to give the answers");
}

}  // namespace

std::size_t ProblemFolder::MaxSize() const {
  if (shapes.empty()) return 0;
  return subtasks.empty() ? kUsualFolderSize : subtasks.back().max_size;
}

bool ProblemFolder::NeedsModels() const {
  return !shapes.empty() ||
         std::ranges::any_of(tests, [](const Test& test) { return test.waiting_answer.empty(); });
}

std::vector<Language> ProblemFolder::ProgramLanguages() const {
  std::vector<Language> used;
  used.reserve(programs.size());
  for (const FolderProgram& program : programs) used.push_back(program.sources.language);
  return used;
}

bool NamesAFolder(const std::string& problem) {
  return problem.find('/') != std::string::npos || problem == "." || problem == "..";
}

absl::StatusOr<ProblemFolder> ReadProblemFolder(const std::string& typed) try {
  FolderFiles files(typed);
  ProblemFolder folder{
      .typed = typed, .path = files.Top(), .name = PlainName(files.Top().filename(), "problem")};
  const PackageRules rules = ReadSettings(files, folder);
  ReadPrograms(files, rules, folder);
  ReadData(files, rules, folder);
  ReadTexts(files, folder);
  folder.files.assign(files.All().begin(), files.All().end());
  folder.skipped = files.skipped;
  for (const std::string& line : folder.skipped) Note("note: skipped " + line);
  CheckIsEnough(files, folder);
  return folder;
} catch (const absl::Status& fault) {
  return fault;
} catch (const std::filesystem::filesystem_error& error) {
  return BadInput("cannot read " + Printable(error.path1().string()) + ": " +
                  error.code().message());
}

absl::Status CheckFolderSize(std::size_t size) {
  if (size >= 1 && size <= kMaxFolderSize) return absl::OkStatus();
  return BadInput("--size for a problem folder runs from 1 to " + WithCommas(kMaxFolderSize));
}

absl::StatusOr<const FolderProgram*> FindShape(const ProblemFolder& folder,
                                               const std::string& name) {
  if (folder.shapes.empty())
    return BadInput(Printable(folder.typed) +
                    " has no program in shapes/, so it makes no input of a chosen size");
  return name.empty() ? &folder.shapes.front() : FindNamed(folder.shapes, name, "shape");
}

}  // namespace digitlab
