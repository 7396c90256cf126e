#include "bench/judge/homework/submissions.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "bench/judge/homework/companions.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// Far more than a class hands in; it stops a search of a whole disk.
constexpr std::size_t kMaxHomeworkEntries = 20'000;

bool IsAmong(const std::string& word, std::initializer_list<const char*> words) {
  return std::ranges::find(words, word) != words.end();
}

bool IsToolFolder(const std::string& name) {
  return name.starts_with("cmake-build-") ||
         IsAmong(name, {"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "venv"});
}

bool IsOutputFolder(const fs::path& folder) {
  return IsAmong(absl::AsciiStrToLower(folder.filename().string()),
                 {"bin", "build", "debug", "obj", "out", "output", "release", "x64"});
}

std::string WhyNotAProgram(const fs::path& path) {
  const std::string extension = LowerExtension(path);
  if (extension == ".exe") return "a Windows program; only its source can be judged";
  if (IsAmong(extension, {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"})) {
    return "an archive; unpack it first";
  }
  if (IsAmong(LowerExtension(path.stem()), {".cpp", ".c", ".py"})) {
    return "a source with a second extension; rename it to have it judged";
  }
  if (IsAmong(extension, {".java", ".pas", ".cs", ".js", ".rs", ".go", ".kt"})) {
    return "a language other than C, C++ and Python";
  }
  return "not a program";
}

fs::path Absolute(const fs::path& path) {
  const fs::path full = fs::absolute(path).lexically_normal();
  return full.has_filename() || full == full.root_path() ? full : full.parent_path();
}

fs::path SharedFolder(const fs::path& left, const fs::path& right) {
  fs::path shared;
  for (auto a = left.begin(), b = right.begin(); a != left.end() && b != right.end() && *a == *b;
       ++a, ++b) {
    shared /= *a;
  }
  return shared;
}

class HomeworkSearch {
 public:
  absl::Status AddArgument(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) return BadInput("cannot read " + Printable(path.string()) + ": " + error.message());
    const fs::path folder =
        fs::is_directory(status) ? Absolute(path) : Absolute(path).parent_path();
    top_ = top_.empty() ? folder : SharedFolder(top_, folder);
    if (fs::is_directory(status)) return AddFolder(path);
    if (fs::is_regular_file(status)) {
      named_.insert(Absolute(path));
      AddFile(path);
    } else {
      Skip(path, "not a plain file");
    }
    return absl::OkStatus();
  }

  Homework Finish() {
    GatherCompanions();
    Homework homework;
    for (Submission& program : programs_) {
      if (parts_.contains(Absolute(program.path))) continue;
      if (IsBuiltFromASource(program)) {
        Skip(program.path, "an executable beside its source, which is judged in its place");
        continue;
      }
      program.name = NameOf(program.path);
      homework.programs.push_back(program);
    }
    for (const auto& [path, why] : skipped_) {
      if (!parts_.contains(Absolute(path))) homework.skipped.push_back({NameOf(path), why});
    }
    std::ranges::sort(homework.programs, {}, &Submission::name);
    std::ranges::sort(homework.skipped, {}, &Skipped::name);
    return homework;
  }

 private:
  std::string NameOf(const fs::path& path) const { return Absolute(path).lexically_relative(top_); }
  void Skip(const fs::path& path, const std::string& why) { skipped_.emplace_back(path, why); }

  absl::Status AddFolder(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      if (++entries_ > kMaxHomeworkEntries) {
        return BadInput("there are more than " + WithCommas(kMaxHomeworkEntries) +
                        " files to search; name the folder that holds only the homework");
      }
      RETURN_IF_ERROR(AddEntry(entry->path()));
    }
    if (error) Skip(folder, "cannot be read: " + error.message());
    return absl::OkStatus();
  }

  absl::Status AddEntry(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    const std::string name = path.filename();
    if (name.starts_with(".")) {
      Skip(path, "hidden");
    } else if (fs::is_symlink(status)) {
      Skip(path, "a link, which could lead to someone else's work");
    } else if (fs::is_regular_file(status)) {
      AddFile(path);
    } else if (!fs::is_directory(status)) {
      Skip(path, "not a plain file");
    } else if (IsToolFolder(name)) {
      Skip(path, "a folder made by a tool");
    } else if (fs::is_empty(path, error)) {
      Skip(path, "an empty folder");
    } else {
      return AddFolder(path);
    }
    return absl::OkStatus();
  }

  void AddFile(const fs::path& path) {
    if (!seen_.insert(Absolute(path)).second) return;
    if (const std::optional<Language> language = LanguageOf(path)) {
      programs_.push_back({path, "", *language, {}});
    } else {
      Skip(path, WhyNotAProgram(path));
    }
  }

  // Whether a folder holds many students' files side by side: the top one, or the one below it if
  // that is all there is, as when an archive is unpacked.
  bool IsClassFolder(const fs::path& folder) const {
    return folder == top_ || std::ranges::all_of(programs_, [&](const Submission& program) {
             return SharedFolder(folder, Absolute(program.path)) == folder;
           });
  }

  void GatherCompanions() {
    std::ranges::sort(programs_, {}, &Submission::path);
    std::multiset<fs::path> mains;  // The folder of each source that defines main().
    std::vector<Submission*> whole;
    for (Submission& program : programs_) {
      const bool has_main = program.language != Language::kPython &&
                            DefinesMain(ReadSource(program.path).value_or(""));
      if (has_main) mains.insert(Absolute(program.path).parent_path());
      if (has_main || program.language == Language::kPython) whole.push_back(&program);
    }
    for (Submission* program : whole) {
      if (parts_.contains(Absolute(program->path))) continue;
      const fs::path folder = Absolute(program->path).parent_path();
      const bool own_folder = !IsClassFolder(folder) && mains.count(folder) <= 1;
      program->companions = FindCompanions(program->path, program->language, own_folder);
      std::erase_if(program->companions, [&](const fs::path& name) {
        // Any Python file may be a program, so a neighbour in the class's folder is not a module.
        if (program->language == Language::kPython)
          return !own_folder && seen_.contains(folder / name);
        return name.has_parent_path() && mains.contains(folder / name.parent_path());
      });
      for (const fs::path& name : program->companions) parts_.insert(folder / name);
    }
  }

  bool IsBuiltFromASource(const Submission& program) const {
    const fs::path path = Absolute(program.path);
    if (program.language != Language::kExecutable || named_.contains(path)) return false;
    fs::path project = path.parent_path();
    while (project != top_ && IsOutputFolder(project)) project = project.parent_path();
    const bool own_folder = project != path.parent_path() || !IsClassFolder(project);
    return std::ranges::any_of(programs_, [&](const Submission& source) {
      const fs::path folder = Absolute(source.path).parent_path();
      return source.language != Language::kExecutable &&
             (folder == project || folder == project / "src") &&
             (own_folder || source.path.stem() == path.stem() || path.filename() == "a.out");
    });
  }

  fs::path top_;
  std::size_t entries_ = 0;
  std::set<fs::path> seen_;
  std::set<fs::path> named_;  // On the command line.
  std::set<fs::path> parts_;  // Of another program.
  std::vector<Submission> programs_;
  std::vector<std::pair<fs::path, std::string>> skipped_;
};

}  // namespace

absl::StatusOr<Homework> FindHomework(const std::vector<std::string>& arguments) {
  HomeworkSearch search;
  for (const std::string& argument : arguments) {
    RETURN_IF_ERROR(search.AddArgument(argument));
  }
  return search.Finish();
}

std::vector<std::string> SkippedLines(const std::vector<Skipped>& skipped, bool anonymous) {
  if (anonymous && !skipped.empty()) {
    return {"skipped " + Counted(skipped.size(), "file") +
            "; run without --anonymous to see which"};
  }
  std::vector<std::string> lines;
  lines.reserve(skipped.size());
  for (const auto& [name, why] : skipped)
    lines.push_back("skipped " + Printable(name) + ": " + why);
  return lines;
}

}  // namespace digitlab
