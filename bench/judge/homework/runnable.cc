#include "bench/judge/homework/runnable.h"

#include <algorithm>

#include "bench/run/compile/build.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

bool LiesWithin(const std::filesystem::path& path, const std::filesystem::path& top) {
  std::error_code error;
  const auto from_top = relative(path, top, error);
  return !path.empty() && !top.empty() && !from_top.empty() && *from_top.begin() != "..";
}

}  // namespace

absl::StatusOr<Homework> FindRunnableHomework(const std::vector<std::string>& arguments,
                                              const std::optional<Marking>& marking) {
  ASSIGN_OR_RETURN(Homework homework, FindHomework(arguments, marking));
  for (const Submission& program : homework.programs) {
    RETURN_IF_ERROR(CheckToolFor(program.language));
  }
  if (!homework.programs.empty() || (marking && !homework.absent.empty())) return homework;
  for (const std::string& line : SkippedLines(homework.skipped, false)) Note(line);
  return BadInput("found no program: give C, C++, Pascal or Python source, or a Linux executable");
}

absl::StatusOr<NamedSources> FindReference(const std::string& path) {
  const absl::StatusOr<Homework> found = FindHomework({path});
  if (!found.ok()) {
    return absl::Status(found.status().code(), "--reference: " + Message(found.status()));
  }
  if (found->programs.size() != 1) {
    return BadInput("--reference needs one program, and " + Printable(path) + " holds " +
                    WithCommas(found->programs.size()));
  }
  const Submission& program = found->programs.front();
  RETURN_IF_ERROR(CheckToolFor(program.language));
  ASSIGN_OR_RETURN(Sources sources, LoadSources(program));
  return NamedSources{path, std::move(sources)};
}

void LeaveOutTeachersFiles(const TestFlags& flags, Homework& homework) {
  const auto is_reference = [&](const Submission& row) {
    return LiesWithin(row.origin, flags.reference);
  };
  // Alone, it is there to be tried under the students' limits.
  if (homework.programs.size() + homework.absent.size() > 1) {
    for (const Submission& row : homework.programs) {
      if (is_reference(row)) homework.skipped.push_back({row.name, "the reference"});
    }
    std::erase_if(homework.programs, is_reference);
  }
  const auto among_tests = [&](const Submission& row) {
    return LiesWithin(row.origin, flags.folder);
  };
  // A folder that holds every program is the class's, whatever else it holds.
  if (!std::ranges::all_of(homework.programs, among_tests))
    std::erase_if(homework.absent, among_tests);
}

void LeaveOutProblemFolder(const std::string& folder, const std::vector<std::string>& arguments,
                           Homework& homework) {
  if (std::ranges::any_of(arguments,
                          [&](const std::string& each) { return LiesWithin(each, folder); }))
    return;
  const auto inside = [&](const Submission& row) { return LiesWithin(row.origin, folder); };
  if (std::erase_if(homework.programs, inside) + std::erase_if(homework.absent, inside) > 0)
    homework.skipped.push_back({folder, "the problem"});
}

}  // namespace digitlab
