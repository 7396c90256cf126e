#include "bench/judge/homework/project.h"

#include <algorithm>
#include <optional>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "bench/judge/homework/file_kind.h"
#include "bench/judge/homework/outline.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxParts = 100;

bool Meet(const std::set<std::string>& left, const std::set<std::string>& right) {
  return std::ranges::any_of(left, [&](const std::string& word) { return right.contains(word); });
}

// Whether the program lacks what this source defines. A draft defines what the program has already.
bool Completes(const Outline& source, const Outline& program, bool has_header) {
  const auto promised = [&](const std::string& name) {
    return program.declared.contains(name) && !program.defined.contains(name);
  };
  if (std::ranges::any_of(source.defined, promised)) return true;
  return !Meet(source.defined, program.defined) &&
         (has_header || Meet(source.defined, program.words) ||
          Meet(source.words, program.external));
}

class ProjectSearch {
 public:
  ProjectSearch(const fs::path& program, Language language, const Belongings& belongings)
      : language_(language), belongings_(belongings), folder_(program.parent_path()) {
    project_.mended = IsWebPage(program);
    Add(program, program.filename());
  }

  Project Finish() {
    while (IsCFamily() && project_.parts.size() < kMaxParts && AddOneSource()) {
    }
    return std::move(project_);
  }

 private:
  bool IsCFamily() const { return language_ == Language::kC || language_ == Language::kCpp; }

  const Part* PartAt(const fs::path& path) const {
    const auto found = std::ranges::find(project_.parts, path, &Part::path);
    return found == project_.parts.end() ? nullptr : &*found;
  }

  bool MayJoin(const fs::path& path, const fs::path& name) const {
    if (language_ == Language::kPython) return LanguageOf(path) == language_;
    if (IsHeader(name)) return true;
    const FileKind kind = KindOfFile(path);
    return kind.role == Role::kFragment && kind.language == language_;
  }

  // A link, or a path that climbs, could lead to someone else's work.
  bool IsWithinReach(const fs::path& path) const {
    const fs::path name = path.lexically_relative(folder_);
    std::error_code error;
    return !name.empty() && *name.begin() != ".." && is_regular_file(path, error) &&
           canonical(path, error) == canonical(folder_, error) / name && !belongings_.foreign(path);
  }

  // The file of this name in any case, and in any of the student's folders: the nearest first.
  std::optional<fs::path> FindLoosely(const std::string& name, const fs::path& near) const {
    std::optional<fs::path> found;
    for (const Part& file : belongings_.own) {
      const std::string own = absl::AsciiStrToLower(file.name.filename().string());
      if (own != absl::AsciiStrToLower(name) && own != absl::AsciiStrToLower(name) + ".txt")
        continue;
      if (!found || file.path.parent_path() == near) found = file.path;
    }
    if (found || language_ == Language::kPython) return found;
    std::error_code error;
    for (fs::directory_iterator at(near, error), end; at != end; at.increment(error)) {
      if (absl::EqualsIgnoreCase(at->path().filename().string(), name) && IsWithinReach(*at)) {
        return at->path();
      }
    }
    return std::nullopt;
  }

  void Add(const fs::path& path, const fs::path& name) {
    const std::size_t index = project_.parts.size();
    project_.parts.push_back({path, name, ReadTyped(path).value_or("")});
    project_.mended |= path != folder_ / name;
    for (const std::string& import : LocalImports(project_.parts[index].text, language_)) {
      if (project_.parts.size() < kMaxParts) Follow(index, import);
    }
  }

  void Follow(std::size_t from, const std::string& import) {
    if (language_ == Language::kPascal && import == "crt.pas") {
      project_.warnings.emplace_back(
          "the unit Crt was made to do nothing here. Remove it, with ClrScr and ReadKey, for an "
          "online judge");
    }
    const fs::path near = project_.parts[from].path.parent_path();
    const fs::path place = project_.parts[from].name.parent_path();
    fs::path path = (near / import).lexically_normal();
    fs::path name = (place / import).lexically_normal();
    if (!IsWithinReach(path) || name.is_absolute() || *name.begin() == "..") {
      const std::string last = import.substr(import.find_last_of("/\\") + 1);
      const std::optional<fs::path> found = FindLoosely(last, near);
      if (!found || !MayJoin(*found, last)) return;
      path = *found;
      name = PartAt(path) != nullptr ? PartAt(path)->name : place / last;
      if (IsCFamily()) Respell(from, import, name.lexically_relative(place), path);
    }
    if (PartAt(path) == nullptr && MayJoin(path, name)) Add(path, name);
  }

  void Respell(std::size_t from, const std::string& import, const std::string& name,
               const fs::path& path) {
    absl::StrReplaceAll({{'"' + import + '"', '"' + name + '"'}}, &project_.parts[from].text);
    project_.mended = true;
    const auto own = std::ranges::find(belongings_.own, path, &Part::path);
    const std::string real = (own == belongings_.own.end() ? path : own->name).filename();
    if (import == real || (import.ends_with("/" + real) && !absl::StrContains(import, ':'))) return;
    project_.warnings.push_back("#include \"" + Printable(import) + "\" was taken to mean " +
                                Printable(real) +
                                ". Windows may allow that, but an online judge would refuse it");
  }

  // The sources with no main(): the student's own, and the one beside each header.
  std::vector<Part> Spares() const {
    std::vector<Part> spares;
    for (const Part& part : project_.parts) {
      if (!IsHeader(part.name)) continue;
      for (const char* extension : {".cpp", ".cc", ".c"}) {
        const fs::path path = fs::path(part.path).replace_extension(extension);
        if (IsWithinReach(path))
          spares.push_back({path, fs::path(part.name).replace_extension(extension)});
      }
    }
    for (const Part& file : belongings_.own) {
      if (!IsHeader(file.name)) spares.push_back({file.path, file.name.filename()});
    }
    return spares;
  }

  bool AddOneSource() {
    std::optional<Outline> program;
    for (const Part& spare : Spares()) {
      const bool taken = std::ranges::count(project_.parts, spare.name, &Part::name) > 0;
      if (taken || PartAt(spare.path) != nullptr || !MayJoin(spare.path, spare.name)) continue;
      if (!program) {
        std::string text;
        for (const Part& part : project_.parts) text += part.text + "\n";
        program = OutlineOf(text);
      }
      const bool has_header = std::ranges::any_of(project_.parts, [&](const Part& part) {
        return IsHeader(part.name) && part.name.stem() == spare.name.stem();
      });
      if (Completes(OutlineOf(ReadSource(spare.path).value_or("")), *program, has_header)) {
        Add(spare.path, spare.name);
        return true;
      }
    }
    return false;
  }

  Language language_;
  const Belongings& belongings_;
  fs::path folder_;
  Project project_;
};

}  // namespace

Project GatherProject(const fs::path& program, Language language, const Belongings& belongings) {
  if (language == Language::kExecutable) return {{{program, program.filename()}}};
  return ProjectSearch(program, language, belongings).Finish();
}

std::vector<fs::path> FindCompanions(const fs::path& program, Language language,
                                     bool whole_folder) {
  const fs::path path = fs::absolute(program).lexically_normal();
  Belongings belongings{{}, [](const fs::path&) { return false; }};
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(path.parent_path(), error)) {
    if (!whole_folder || entry.is_symlink(error) || !entry.is_regular_file(error)) continue;
    belongings.own.push_back({entry.path(), entry.path().filename()});
  }
  std::vector<fs::path> names;
  for (const Part& part : GatherProject(path, language, belongings).parts) {
    if (part.path != path) names.push_back(part.path.lexically_relative(path.parent_path()));
  }
  return names;
}

}  // namespace digitlab
