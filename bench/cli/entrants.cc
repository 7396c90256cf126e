#include "bench/cli/entrants.h"

#include <algorithm>
#include <utility>

#include "bench/judge/feedback/aliases.h"
#include "bench/judge/homework/project.h"
#include "bench/judge/homework/runnable.h"
#include "bench/measure/functions/function_sources.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Each file's name, or its path as typed where that name would not be its alone.
std::vector<std::string> ShownNames(const Problem& problem, const std::vector<std::string>& words,
                                    bool anonymous) {
  const auto file_name = [](const std::string& word) {
    return std::filesystem::path(word).filename().string();
  };
  std::vector<Submission> files;
  for (const std::string& word : words) {
    const bool clash = std::ranges::count(words, file_name(word), file_name) > 1 ||
                       !NamesAFile(problem, file_name(word));
    if (NamesAFile(problem, word)) files.push_back({.name = clash ? word : file_name(word)});
  }
  const std::vector<std::string> shown = PublicNames(files, anonymous);
  std::vector<std::string> names;
  for (auto next = shown.begin(); const std::string& word : words)
    names.push_back(NamesAFile(problem, word) ? *next++ : word);
  return names;
}

absl::StatusOr<Sources> LoadFunctionFile(const std::string& path) {
  if (LanguageOf(path).value_or(Language::kCpp) != Language::kCpp) {
    return BadInput("--approach takes C++ source, and " + Printable(path) +
                    " is not; judge and compare take it as a whole program, without --approach");
  }
  ASSIGN_OR_RETURN(Sources sources,
                   LoadSources(path, Language::kCpp, FindCompanions(path, Language::kCpp, false)));
  AddNearestHeaders(sources, path);
  return sources;
}

}  // namespace

bool NamesAFile(const Problem& problem, const std::string& name) {
  std::error_code error;
  return !FindApproach(problem, name).ok() && (name.find_first_of("./") != std::string::npos ||
                                               std::filesystem::is_regular_file(name, error));
}

absl::StatusOr<std::vector<Entrant>> FunctionEntrants(const Problem& problem,
                                                      const std::vector<std::string>& words,
                                                      bool anonymous) {
  const auto is_file = [&](const std::string& word) { return NamesAFile(problem, word); };
  if (std::cmp_greater(std::ranges::count_if(words, is_file), kMaxFunctionFiles))
    return BadInput("--approach takes up to " + Counted(kMaxFunctionFiles, "file"));
  const std::vector<std::string> names = ShownNames(problem, words, anonymous);
  std::vector<Entrant> entrants;
  for (std::size_t at = 0; at < words.size(); ++at) {
    entrants.push_back({names[at]});
    if (!is_file(words[at])) continue;
    ASSIGN_OR_RETURN(entrants.back().file, LoadFunctionFile(words[at]));
  }
  if (anonymous)
    std::ranges::stable_sort(entrants, {},
                             [](const Entrant& each) { return each.file ? each.name : ""; });
  return entrants;
}

absl::StatusOr<std::vector<NamedSources>> ProgramEntrants(const std::vector<std::string>& arguments,
                                                          bool anonymous) {
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const Homework homework, FindRunnableHomework(arguments));
  for (const std::string& line : SkippedLines(homework.skipped, anonymous)) Note(line);
  const std::vector<std::string> names = PublicNames(homework.programs, anonymous);
  std::vector<NamedSources> programs(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) {
    programs[at].name = names[at];
    ASSIGN_OR_RETURN(programs[at].sources, LoadSources(homework.programs[at]));
  }
  if (anonymous) std::ranges::sort(programs, {}, &NamedSources::name);
  return programs;
}

}  // namespace digitlab
