#include "bench/judge/grading/file_advice.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

struct NamedFile {
  std::string name;
  SourceLine line;
  bool written = false;
};

std::string WithoutFolder(const std::string& path) {
  return path.substr(path.find_last_of("/\\:") + 1);
}

// Whether the stream or the Pascal file with this name is one for writing, if the code says.
std::optional<bool> IsForWriting(const ScannedSources& code, const std::string& variable) {
  for (std::size_t at = 0; at < code.Tokens().size(); ++at) {
    const std::string& word = code.At(at).text;
    if (IsAmong(word, "ifstream ofstream") && code.At(at + 1).Is(variable))
      return word == "ofstream";
    if (IsAmong(word, "reset rewrite append") && code.Spells(at + 1, {"(", variable}))
      return word != "reset";
  }
  return std::nullopt;
}

// What the code round the quoted text at `at` does with it, if it opens it.
std::optional<bool> OpensForWriting(const ScannedSources& code, std::size_t at) {
  const std::size_t start = code.At(at - 1).Is("r") ? at - 1 : at;  // Python's r"C:\...".
  if (code.At(start - 1).Is(",") && IsAmong(code.At(start - 4).text, "assign assignfile")) {
    return IsForWriting(code, code.At(start - 2).text);
  }
  if (!IsAmong(code.At(start - 1).text, "( {")) return std::nullopt;
  const std::string& callee = code.At(start - 2).text;
  if (code.Spells(start - 3, {".", "open"})) return IsForWriting(code, code.At(start - 4).text);
  if (!IsAmong(callee, "fopen freopen open")) return IsForWriting(code, callee);
  const SourceToken& mode = code.At(code.At(at + 2).Is("mode") ? at + 4 : at + 2);
  if (code.At(at + 1).Is(")")) return false;
  if (mode.kind != SourceToken::Kind::kText) return std::nullopt;
  return mode.text.find_first_of("wax") != std::string::npos;
}

// For a name that is kept in a constant, only its looks can tell.
std::optional<bool> LooksLikeAnOutput(const std::string& path) {
  const std::string name = absl::AsciiStrToLower(WithoutFolder(path));
  const std::size_t dot = name.rfind('.');
  if (dot == 0 || dot == std::string::npos || name.find_first_of(" %") != std::string::npos ||
      !IsAmong(name.substr(dot + 1), "in inp out txt dat ok res rez")) {
    return std::nullopt;
  }
  return HasAny(name, {"out", ".ok", "res", "rez", "ans"});
}

std::vector<NamedFile> NamedFiles(const ScannedSources& code) {
  std::vector<NamedFile> files;
  for (std::size_t at = 0; at < code.Tokens().size(); ++at) {
    const SourceToken& token = code.At(at);
    if (token.kind != SourceToken::Kind::kText || token.text.empty() ||
        token.text.starts_with("/dev/") || code.At(at - 1).Is("include"))
      continue;
    std::optional<bool> written = OpensForWriting(code, at);
    if (!written) written = LooksLikeAnOutput(token.text);
    if (written)
      files.push_back(
          {token.text.substr(token.text.starts_with("./") ? 2 : 0), token.line, *written});
  }
  return files;
}

// The first file for this direction, unless the program also names a right one.
const NamedFile* Misnamed(const std::vector<NamedFile>& files, bool written, const Task& task) {
  const auto is_right = [&](const NamedFile& file) {
    return file.written == written && std::ranges::any_of(task.file_stems, [&](const auto& stem) {
             return file.name == stem + (written ? ".out" : ".in");
           });
  };
  const auto found = std::ranges::find(files, written, &NamedFile::written);
  return found == files.end() || std::ranges::any_of(files, is_right) ? nullptr : &*found;
}

std::string Opening(const NamedFile& file, const Sources& sources) {
  return LineWithCode(file.line, sources) + " opens " + Printable(file.name, 80);
}

std::string RenamingAdvice(const NamedFile& file, const std::string& right,
                           const Sources& sources) {
  const std::string bare = WithoutFolder(file.name);
  std::string advice = Opening(file, sources) + ", but the " + (file.written ? "output" : "input") +
                       " file is " + right + ": write exactly that";
  if (bare != file.name) advice += ", with no drive or folder";
  if (bare != right && absl::EqualsIgnoreCase(bare, right)) advice += ", since capitals count here";
  return advice;
}

}  // namespace

std::string BatchFileAdvice(const ScannedSources& code, const Task& task, const Outcome& outcome) {
  const std::vector<NamedFile> files = NamedFiles(code);
  const std::string in = task.file_stems.front() + ".in";
  const std::string out = task.file_stems.front() + ".out";
  const bool answered = outcome.io == "files" || (outcome.io == "stdio" && outcome.read_console);
  std::vector<std::string> advice;
  if (const NamedFile* file = Misnamed(files, false, task);
      file != nullptr && !outcome.read_console) {
    advice.push_back(RenamingAdvice(*file, in, code.Whole()));
  }
  if (const NamedFile* file = Misnamed(files, true, task); file != nullptr && !answered) {
    // A name with no folder can be opened, so it explains a missing answer but not a crash.
    const bool explains = outcome.verdict == Verdict::kWA ||
                          (outcome.verdict == Verdict::kRE && absl::StrContains(file->name, "/"));
    if (explains || !advice.empty()) advice.push_back(RenamingAdvice(*file, out, code.Whole()));
  }
  return absl::StrJoin(advice, "; ");
}

std::string GameFileAdvice(const ScannedSources& code, const Outcome& outcome) {
  const std::vector<NamedFile> files = NamedFiles(code);
  if (files.empty() || outcome.queries > 0) return "";
  return Opening(files.front(), code.Whole()) +
         ", but this problem has no files: talk to the judge on standard input and output";
}

}  // namespace digitlab
