#include "bench/run/compile/kept_build.h"

#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bench/run/compile/cache.h"
#include "bench/run/sandbox/tools.h"
#include "bench/run/source/sources.h"

namespace digitlab {

std::vector<std::string> TakeListedFiles(const Home& home) {
  std::set<std::string> files;
  for (const char* name : {"compiled.d", "linked.d"}) {
    const std::string list = ReadLeftFile(home.Box() / name, 1U << 20U).value_or("");
    for (const auto word : absl::StrSplit(list, absl::ByAnyChar(" \n:"))) {
      if (absl::StartsWith(word, "/")) files.emplace(word);
    }
    std::error_code absent;
    remove(home.Box() / name, absent);
  }
  return {files.begin(), files.end()};
}

std::string CommandKey(const std::vector<std::string>& command) {
  std::string key = absl::StrJoin(command, "\n");
  // A home folder may serve a whole room of different computers.
  if (absl::StrContains(key, "=native")) return "";
  for (const std::string& tool :
       {command.front(), FindSystemTool("as").value_or(""), FindSystemTool("ld").value_or("")}) {
    absl::StrAppend(&key, "\n", FileStamp(tool));
  }
  return key;
}

std::string BuildKey(const std::vector<std::string>& command, const Home& home) {
  std::string key = CommandKey(command);
  if (key.empty()) return key;
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.ProgramFolder())) {
    if (entry.is_regular_file()) files.insert(entry);
  }
  for (const std::filesystem::path& file : files) {
    const absl::StatusOr<std::string> text = ReadFile(file, kMaxExecutableBytes);
    if (!text.ok()) return "";
    absl::StrAppend(&key, "\n", file.lexically_relative(home.ProgramFolder()).string(), " ",
                    text->size(), "\n", *text);
  }
  return key;
}

}  // namespace digitlab
