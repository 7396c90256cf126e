#include "bench/judge/homework/choice.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>

#include "absl/strings/ascii.h"
#include "bench/judge/homework/name_kinds.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// Only the best that a student has is judged.
enum class Grade : std::uint8_t {
  kAttempt,
  kNotTurnedIn,
  kDraft,
  kReadsNothing,
  kFragment,
  kExecutable,
  kStarter,
};

std::string WhyPassedOver(Grade grade) {
  constexpr std::array kReasons = {"a copy of another file",
                                   "not turned in",
                                   "a draft or a backup",
                                   "it reads no input",
                                   "it has no main program, and none needs it",
                                   "an executable beside its source, which is judged in its place",
                                   "the starter, unchanged"};
  return kReasons.at(static_cast<std::size_t>(grade));
}

bool IsDraft(const HandedFile& file) {
  const std::string name = absl::AsciiStrToLower(file.own_path.filename().string());
  return file.node->kind.scratch || (name.starts_with("test_") && name.ends_with(".py")) ||
         HasDraftWord(file.own_path);
}

bool ReadsInput(const Project& project) {
  return std::ranges::any_of(project.parts, [](const Part& part) {
    return HasAny(absl::AsciiStrToLower(part.text),
                  {"cin", "scanf", "fstream", "open", "getc", "gets", "read", "input", "stdin"});
  });
}

// The folder that holds a file's "Version N", and N.
std::pair<fs::path, int> VersionOf(const HandedFile& file) {
  fs::path above;
  for (const fs::path& part : file.own_path.parent_path()) {
    if (const int number = VersionNumber(part); number > 0) return {above, number};
    above /= part;
  }
  return {above, 0};
}

// As "main (1).cpp" is after main.cpp, "work - Copy/a.cpp" after work/a.cpp, or "a.zip/b.cpp" after
// b.cpp.
bool IsNamedAfter(const fs::path& copy, const fs::path& original) {
  if (copy.string().ends_with("/" + original.string())) return true;
  const auto [left, right] =
      std::mismatch(copy.begin(), copy.end(), original.begin(), original.end());
  if (left == copy.end() || right == original.end()) return true;
  const std::string name = *left;
  const std::string stem = BareStem(*right);
  return std::ranges::any_of(std::array{".", "(", " (", " - ", " copy"},
                             [&](const char* mark) { return name.starts_with(stem + mark); });
}

struct Candidate : Attempt {
  Grade grade = Grade::kAttempt;
};

class Chooser {
 public:
  Chooser(const Student& student, const std::function<bool(const fs::path&)>& foreign)
      : student_(student), foreign_(foreign) {
    for (const HandedFile& file : student.files) {
      const FileKind& kind = file.node->kind;
      if (kind.role == Role::kClutter && !file.node->named) {
        if (kind.language) choice_.passed_over[file.node] = kind.what;
      } else if (kind.language) {
        AddCandidate(file);
      }
    }
    // Of two copies, the one with the plainer name stays.
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& candidate) {
      return std::tuple(candidate.grade, candidate.file->node->kind.by_text,
                        candidate.file->node->name.string().size());
    });
  }

  Choice Choose(bool others_have_programs) {
    std::erase_if(candidates_, [&](const Candidate& candidate) {
      return parts_.contains(candidate.file->node->path);
    });
    Grade best = candidates_.empty() ? Grade::kAttempt : candidates_.front().grade;
    if (best == Grade::kStarter && !student_.alone) best = Grade::kAttempt;
    const bool wary = !student_.expected && others_have_programs;
    std::map<fs::path, int> latest;
    for (const Candidate& candidate : candidates_) {
      const auto [above, number] = VersionOf(*candidate.file);
      if (candidate.grade == best) latest[above] = std::max(latest[above], number);
    }
    for (Candidate& candidate : candidates_) {
      const auto [above, number] = VersionOf(*candidate.file);
      const Node* node = candidate.file->node;
      const bool doubtful = candidate.grade == Grade::kDraft || candidate.grade > Grade::kFragment;
      std::string why;
      if (number > 0 && number < latest[above]) {
        why = "an earlier version";
      } else if (candidate.grade != best || (wary && doubtful)) {
        why = WhyPassedOver(candidate.grade);
      } else if (best == Grade::kFragment && !choice_.attempts.empty()) {
        why = "it has no main program";
      } else if (best != Grade::kExecutable && IsCopy(candidate)) {
        why = WhyPassedOver(Grade::kAttempt);
      }
      if (why.empty() || IsDemanded(*candidate.file)) {
        Take(candidate);
      } else {
        choice_.passed_over[node] = why;
      }
    }
    return std::move(choice_);
  }

 private:
  // A source that was named, or that lies loose among the class's, may be all that somebody has.
  static bool IsDemanded(const HandedFile& file) {
    const FileKind& kind = file.node->kind;
    return file.node->named ||
           (file.loose && !kind.by_text && !kind.scratch && kind.role != Role::kExecutable);
  }

  static std::size_t Fingerprint(const Candidate& candidate) {
    std::size_t sum = candidate.file->node->kind.fingerprint;
    for (std::size_t at = 1; at < candidate.project.parts.size(); ++at) {
      sum += std::hash<std::string>()(candidate.project.parts[at].text);
    }
    return sum;
  }

  // In a folder that may be a group's, the same text under another name may be another student's.
  bool IsCopy(const Candidate& candidate) const {
    const auto [first, last] = taken_.equal_range(Fingerprint(candidate));
    return std::any_of(first, last, [&](const auto& taken) {
      return student_.certain ||
             (!student_.doubtful && IsNamedAfter(candidate.file->own_path, taken.second->own_path));
    });
  }

  Project Gather(const HandedFile& program) const {
    Belongings belongings{{}, foreign_};
    std::vector<const HandedFile*> files;
    for (const HandedFile& file : student_.files) {
      if (file.node->type == Node::Type::kFile && file.node->kind.role != Role::kClutter)
        files.push_back(&file);
    }
    // A file of another version or attempt must not stand in for one that is nearer.
    std::ranges::stable_sort(files, {}, [&here = program.own_path](const HandedFile* file) {
      const auto fork =
          std::mismatch(here.begin(), here.end(), file->own_path.begin(), file->own_path.end());
      return std::pair(std::distance(fork.first, here.end()), IsDraft(*file));
    });
    for (const HandedFile* file : files)
      belongings.own.push_back({file->node->path, file->own_path});
    return GatherProject(program.node->path, *program.node->kind.language, belongings);
  }

  void AddCandidate(const HandedFile& file) {
    Candidate& candidate = candidates_.emplace_back(Candidate{{&file}});
    const Role role = file.node->kind.role;
    if (role != Role::kProgram) {
      candidate.grade = role == Role::kExecutable ? Grade::kExecutable
                        : role == Role::kStarter  ? Grade::kStarter
                                                  : Grade::kFragment;
      return;
    }
    // Two Python files may import each other, and one of them is the program.
    if (parts_.contains(file.node->path)) return;
    candidate.project = Gather(file);
    if (file.working) candidate.grade = Grade::kNotTurnedIn;
    if (IsDraft(file)) candidate.grade = Grade::kDraft;
    if (candidate.grade != Grade::kDraft) {
      for (std::size_t at = 1; at < candidate.project.parts.size(); ++at) {
        parts_.insert(candidate.project.parts[at].path);
      }
    }
    if (!ReadsInput(candidate.project)) candidate.grade = Grade::kReadsNothing;
  }

  void Take(Candidate& candidate) {
    if (candidate.project.parts.empty()) candidate.project = Gather(*candidate.file);
    taken_.emplace(Fingerprint(candidate), candidate.file);
    choice_.attempts.push_back({candidate.file, std::move(candidate.project)});
  }

  const Student& student_;
  const std::function<bool(const fs::path&)>& foreign_;
  std::vector<Candidate> candidates_;
  std::set<fs::path> parts_;
  std::multimap<std::size_t, const HandedFile*> taken_;  // By fingerprint.
  Choice choice_;
};

}  // namespace

Choice ChoosePrograms(const Student& student, bool others_have_programs,
                      const std::function<bool(const fs::path&)>& foreign) {
  return Chooser(student, foreign).Choose(others_have_programs);
}

}  // namespace digitlab
