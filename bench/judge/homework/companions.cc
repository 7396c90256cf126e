#include "bench/judge/homework/companions.h"

#include <set>

namespace digitlab {
namespace {

constexpr std::size_t kMaxCompanions = 100;

class CompanionSearch {
 public:
  CompanionSearch(const std::filesystem::path& program, Language language)
      : program_(program.filename()), language_(language) {
    std::error_code error;
    folder_ = canonical(absolute(program, error).parent_path(), error);
    Follow(program_);
  }

  void AddWholeFolder() {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end;
         entry.increment(error)) {
      if (!IsHeader(entry->path())) Add(entry->path().filename());
    }
  }

  std::vector<std::filesystem::path> Found() const { return {found_.begin(), found_.end()}; }

 private:
  bool MayJoin(const std::filesystem::path& name) const {
    std::error_code error;
    const std::filesystem::path path = folder_ / name;
    // A link, or a path that climbs, could lead to someone else's work.
    if (name.empty() || name == program_ || name.is_absolute() || canonical(path, error) != path ||
        !is_regular_file(path, error)) {
      return false;
    }
    if (language_ == Language::kPython) return LanguageOf(path) == language_;
    return IsHeader(path) ||
           (LanguageOf(path) == language_ && !DefinesMain(ReadSource(path).value_or("")));
  }

  void Add(const std::filesystem::path& name) {
    if (found_.size() >= kMaxCompanions || !MayJoin(name) || !found_.insert(name).second) return;
    Follow(name);
    if (!IsHeader(name)) return;
    for (const char* extension : {".cpp", ".cc", ".c"}) {
      Add(std::filesystem::path(name).replace_extension(extension));
    }
  }

  void Follow(const std::filesystem::path& name) {
    for (const auto& import : LocalImports(ReadSource(folder_ / name).value_or(""), language_)) {
      Add((name.parent_path() / import).lexically_normal());
    }
  }

  std::filesystem::path folder_;
  std::filesystem::path program_;
  Language language_;
  std::set<std::filesystem::path> found_;
};

}  // namespace

std::vector<std::filesystem::path> FindCompanions(const std::filesystem::path& program,
                                                  Language language, bool whole_folder) {
  if (language == Language::kExecutable) return {};
  CompanionSearch search(program, language);
  if (whole_folder && language != Language::kPython) search.AddWholeFolder();
  return search.Found();
}

}  // namespace digitlab
