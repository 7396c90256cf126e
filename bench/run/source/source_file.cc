#include "bench/run/source/source_file.h"

#include <elf.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "bench/run/source/source_scan.h"
#include "common/os/files.h"
#include "common/text/decode.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxSourceBytes = 4 << 20;

bool IsLinuxProgram(const std::filesystem::path& path) {
  std::string start(EI_NIDENT + 1, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start.starts_with("#!")) return access(path.c_str(), X_OK) == 0;
  // An archive drops the permission to run, so that is not asked of a binary.
  return start.starts_with(ELFMAG) && LowerExtension(path) != ".so" &&
         (start[EI_NIDENT] == ET_EXEC || start[EI_NIDENT] == ET_DYN);
}

std::vector<std::string> PascalUnits(const std::string& source) {
  const Sources sources = OneSource(Language::kPascal, source);
  const ScannedSources scanned(sources);
  std::vector<std::string> files;
  bool listing = false;
  for (const SourceToken& token : scanned.Tokens()) {
    if (listing && token.kind == SourceToken::Kind::kWord) files.push_back(token.text + ".pas");
    listing = token.Is("uses") || (listing && !token.Is(";"));
  }
  return files;
}

std::vector<std::string> PythonImports(const std::string& line) {
  const std::vector<std::string> words =
      absl::StrSplit(line, absl::ByAnyChar(" \t,\r"), absl::SkipEmpty());
  std::vector<std::string> files;
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[0] == "import" || (words[0] == "from" && at == 1)) files.push_back(words[at] + ".py");
  }
  return files;
}

}  // namespace

const char* LanguageName(Language language) {
  constexpr std::array kNames = {"C++", "C", "Python", "executable", "Pascal"};
  return kNames.at(static_cast<std::size_t>(language));
}

std::string LowerExtension(const std::filesystem::path& path) {
  return absl::AsciiStrToLower(path.extension().string());
}

std::optional<Language> LanguageOf(const std::filesystem::path& path) {
  const std::string extension = LowerExtension(path);
  if (IsAmong(extension, ".cpp .cc .cxx .c++")) return Language::kCpp;
  if (extension == ".c") return Language::kC;
  if (extension == ".py") return Language::kPython;
  if (IsAmong(extension, ".pas .pp .dpr .lpr")) return Language::kPascal;
  return IsLinuxProgram(path) ? std::optional(Language::kExecutable) : std::nullopt;
}

bool IsHeader(const std::filesystem::path& path) {
  return IsAmong(LowerExtension(path), ".h .hpp .hh .inc");
}

absl::StatusOr<std::string> ReadSource(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(path, kMaxSourceBytes));
  std::string text = DecodeText(bytes);
  // Editors for DOS ended a file with Ctrl-Z, and on Windows a compiler still stops reading there.
  const std::size_t last = text.find_last_not_of(std::string_view("\x1A\0 \t\r\n", 6));
  return text.erase(std::min(text.find('\x1A', last + 1), text.size()));
}

bool DefinesMain(const std::string& source) {
  if (!absl::StrContains(source, "main")) return false;
  const Sources sources = OneSource(Language::kCpp, source);
  const ScannedSources scanned(sources);
  for (std::size_t at = 0; at < scanned.Tokens().size(); ++at) {
    if (scanned.At(at).Is("main") && scanned.At(at + 1).Is("(")) return true;
  }
  // The scan stops short of the end of a huge table.
  return source.size() > kMaxScannedBytes;
}

std::vector<std::string> LocalImports(const std::string& source, Language language) {
  if (language == Language::kPascal) return PascalUnits(source);
  std::vector<std::string> paths;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(source, '\n'))) {
    if (language == Language::kPython) {
      for (const std::string& file : PythonImports(line)) paths.push_back(file);
      continue;
    }
    const std::vector<std::string> parts = absl::StrSplit(line, '"');
    if (parts.size() >= 3 && absl::StartsWith(absl::StripAsciiWhitespace(parts[0]), "#") &&
        absl::StrContains(parts[0], "include")) {
      paths.push_back(parts[1]);
    }
  }
  return paths;
}

}  // namespace digitlab
