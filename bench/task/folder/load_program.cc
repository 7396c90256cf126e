#include "bench/task/folder/load_program.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "bench/run/compile/build.h"
#include "common/text/decode.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

absl::StatusOr<Language> LanguageOfProgram(const std::vector<std::string>& own,
                                           const ProgramHints& hints) {
  std::optional<Language> language;
  for (const std::string& file : own) {
    if (language != Language::kCpp && LanguageByExtension(file))
      language = LanguageByExtension(file);
  }
  if (!hints.language.empty()) language = LanguageCalled(hints.language);
  if (!language) return absl::UnimplementedError("it is not in C, C++, Pascal or Python 3");
  if (const absl::Status tool = CheckToolFor(*language); !tool.ok())
    return absl::UnimplementedError(tool.message());
  return *language;
}

std::string MainFileOf(FolderFiles& files, const std::string& entry,
                       const std::vector<std::string>& own, const ProgramHints& hints) {
  if (own.size() == 1) return own.front();
  for (const std::string& name :
       std::vector<std::string>{hints.entry_point, "__main__.py", "main.py"}) {
    const std::string file = std::filesystem::path(entry) / name;
    if (std::ranges::count(own, file) > 0) return file;
  }
  const auto main = std::ranges::find_if(own, [&](const std::string& file) {
    return LanguageByExtension(file) != Language::kPython && DefinesMain(files.Text(file));
  });
  if (main == own.end())
    files.Refuse(entry, "none of its files has a main function, or is called __main__.py");
  return *main;
}

std::string OpeningSentence(const std::string& source, Language language) {
  const std::string mark = language == Language::kPython ? "#" : "//";
  std::string comment;
  for (const auto part : absl::StrSplit(source, '\n')) {
    const std::string line(part);
    if (line.starts_with("#!")) continue;
    const std::string words = line.starts_with(mark) ? TrimSpaces(line.substr(mark.size())) : "";
    if (words.empty()) break;
    comment += words + " ";
  }
  const std::size_t stop = comment.find(". ");
  return Printable(TrimSpaces(stop == std::string::npos ? comment : comment.substr(0, stop + 1)),
                   160);
}

}  // namespace

std::optional<Language> LanguageByExtension(const std::string& file) {
  if (file.ends_with(".C")) return Language::kCpp;
  if (file.ends_with(".py3")) return Language::kPython;
  // Under a folder that cannot exist, so that no file's first bytes decide.
  return LanguageOf("/dev/null/a" + LowerExtension(file));
}

bool IsNoProgram(const std::string& entry) {
  const std::string name = absl::AsciiStrToLower(std::filesystem::path(entry).filename().string());
  return IsHeader(name) || name.starts_with("readme") || IsAmong(LowerExtension(name), ".md .yaml");
}

absl::StatusOr<FolderProgram> LoadProgram(FolderFiles& files, const std::string& entry,
                                          const ProgramHints& hints) {
  FolderProgram program{.name = std::filesystem::path(entry).filename(), .file = entry};
  program.scripted = files.Has(entry + "/build") || files.Has(entry + "/run");
  if (program.scripted) {
    program.sources.language = Language::kExecutable;
    for (const std::string& file : files.Under(entry)) {
      const std::string name = file.substr(entry.size() + 1);
      const std::string bytes = files.Bytes(file);
      program.sources.files.push_back(
          {name, bytes.find('\0') == std::string::npos ? files.Text(file) : bytes});
    }
    return program;
  }

  std::vector<std::string> own = files.Has(entry) ? std::vector{entry} : files.Under(entry);
  ASSIGN_OR_RETURN(const Language language, LanguageOfProgram(own, hints));
  std::erase_if(own, [&](const std::string& file) {
    const std::optional<Language> its = LanguageByExtension(file);
    return file != entry && its != language && (language != Language::kCpp || its != Language::kC);
  });
  const std::string main = MainFileOf(files, entry, own, hints);
  const std::string text = files.Text(main);
  if (language == Language::kPython && text.starts_with("#!") &&
      HasAny(text.substr(0, text.find('\n')), {"python2", "pypy2"}))
    return absl::UnimplementedError("digitlab has no Python 2");
  program.sources = OneSource(language, text);
  program.sources.reusable = true;
  program.idea = OpeningSentence(text, language);

  // A header may also lie beside a program that is one file.
  const std::string folder = std::filesystem::path(main).parent_path();
  for (const std::string& file : files.Under(folder)) {
    const std::string name = file.substr(folder.size() + 1);
    const bool header = IsHeader(file) && (main != entry || text.find(name) != std::string::npos);
    if (file != main && (header || std::ranges::count(own, file) > 0)) {
      const bool clash = name == program.sources.files.front().name;
      program.sources.files.push_back({(clash ? "other-" : "") + name, files.Text(file)});
    }
  }
  return program;
}

}  // namespace digitlab
