#include "bench/run/compile/precompiled.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <mutex>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "bench/run/compile/cache.h"
#include "bench/run/compile/compile_command.h"
#include "bench/run/compile/kept_build.h"
#include "bench/run/sandbox/run.h"

namespace digitlab {
namespace {

// g++ takes NAME.gch in the place of NAME, if it was made with flags that suit.
const std::string kPrefixHeader = "digitlab-library.h";
const std::string kParsedHeader = kPrefixHeader + ".gch";

absl::Status Precompile(const Sandbox& sandbox, std::vector<std::string> command,
                        const std::string& key) {
  ASSIGN_OR_RETURN(const Home home, sandbox.MakeHome());
  RETURN_IF_ERROR(WriteFile(home.ProgramFolder() / kPrefixHeader, kIncludeWholeLibrary));
  command.insert(command.end(), {"-c", "-x", "c++-header", Home::kProgramFromBox + kPrefixHeader,
                                 "-o", kParsedHeader});
  std::ranges::copy(kListingFlags, std::back_inserter(command));
  ASSIGN_OR_RETURN(const RunResult run,
                   RunProgram(sandbox, home, {command, {}, CompilerLimits(60)}));
  if (run.Succeeded()) StoreInCache(key, home.Box() / kParsedHeader, TakeListedFiles(home));
  return absl::OkStatus();
}

// The sandbox's own checked copy, which outlasts whatever befalls the cache. Empty if there is
// none. One caller makes what the cache lacks, and the others do not wait for it.
std::filesystem::path ParsedHeaderFor(const Sandbox& sandbox,
                                      const std::vector<std::string>& command) {
  const std::string key = CommandKey(command);
  if (key.empty()) return {};
  std::filesystem::path copy = sandbox.Unseen(absl::StrCat(std::hash<std::string>()(key), ".gch"));
  const auto fetch = [&] {
    static std::mutex fetching;
    const std::scoped_lock lock(fetching);
    std::error_code error;
    if (exists(copy, error)) return true;
    if (!FetchFromCache(key, copy)) return false;
    using enum std::filesystem::perms;
    permissions(copy, owner_read | others_read, error);  // The compiler may run as another user.
    return true;
  };
  if (fetch()) return copy;
  std::error_code error;
  const bool ours_to_make = HasRoomToSpare(CacheFolder()) && HasRoomToSpare(copy.parent_path()) &&
                            create_directory(std::filesystem::path(copy) += ".tried", error);
  return ours_to_make && Precompile(sandbox, command, key).ok() && fetch() ? copy : "";
}

}  // namespace

bool OpensWithWholeLibrary(std::string_view source) {
  std::size_t at = 0;
  const auto past = [&](std::size_t found, std::size_t length) {
    return found == std::string_view::npos ? source.size() : found + length;
  };
  while (at < source.size() && source[at] != '#') {
    if (source.substr(at).starts_with("//")) {
      at = past(source.find_first_of("\r\n", at), 1);
    } else if (source.substr(at).starts_with("/*")) {
      at = past(source.find("*/", at + 2), 2);
    } else if (!absl::ascii_isspace(source[at++])) {
      return false;
    }
  }
  // A backslash can join lines, and so move a comment's end.
  if (source.substr(0, at).find('\\') != std::string_view::npos) return false;
  const std::string line(source.substr(at, source.find('\n', at) - at));
  return absl::StrReplaceAll(line, {{" ", ""}, {"\t", ""}}).starts_with("#include<bits/stdc++.h>");
}

std::optional<std::string> BuildWithPrecompiledHeader(const Sandbox& sandbox, const Home& home,
                                                      const Sources& sources,
                                                      const std::string& standard) {
  // Each recipe would need a header of its own, of 100 MB, for one use.
  if (sources.language != Language::kCpp || !sources.recipe.IsUsual() ||
      !std::ranges::all_of(UnitsOf(sources), OpensWithWholeLibrary, &SourceText::text)) {
    return std::nullopt;
  }
  std::vector<std::string> command = CompilerAndFlags(sources, false);
  command.push_back(standard);
  const std::filesystem::path parsed = ParsedHeaderFor(sandbox, command);
  const std::filesystem::path prefix = home.ProgramFolder() / kPrefixHeader;
  const std::filesystem::path link = home.ProgramFolder() / kParsedHeader;
  std::error_code error;
  if (parsed.empty() || exists(prefix, error)) return std::nullopt;
  create_hard_link(parsed, link, error);
  if (error) return std::nullopt;

  command = CompileCommand(sources, false);
  command.insert(command.end(), {standard, "-include", Home::kProgramFromBox + kPrefixHeader});
  // Well within the limits of a plain build, which the header would otherwise stretch.
  RunLimits limits = CompilerLimits(kSecondsWithHeader);
  limits.memory_bytes /= 2;
  absl::StatusOr<RunResult> run;
  if (WriteFile(prefix, kIncludeWholeLibrary).ok())
    run = RunProgram(sandbox, home, {command, {}, limits});
  remove(prefix, error);
  remove(link, error);
  // What the compiler says of a line in the library depends on how it came by that line.
  if (!run.ok() || !run->Succeeded() || absl::StrContains(run->errors, "include"))
    return std::nullopt;
  return run->errors;
}

}  // namespace digitlab
