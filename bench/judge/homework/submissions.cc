#include "bench/judge/homework/submissions.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/str_join.h"
#include "bench/judge/homework/choice.h"
#include "bench/judge/homework/download.h"
#include "bench/judge/homework/roll_call.h"
#include "common/os/files.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// Why none of a student's files can be trusted to be whole, or nothing.
std::string FaultOf(const Student& student) {
  std::size_t bytes = 0;
  std::size_t files = 0;
  for (const HandedFile& file : student.files) {
    if (file.node->type == Node::Type::kSpoiled) return file.node->kind.what;
    bytes += file.node->unpacked ? file.node->bytes : 0;
    files += file.node->unpacked ? 1 : 0;
  }
  if (bytes > kMaxStudentBytes) return "an archive past the limit on unpacked size";
  return files > kMaxStudentFiles ? "an archive past the limit on files" : "";
}

std::string NameOf(const Node& node) { return node.name.empty() ? node.label : node.name.string(); }

// It names no file, so that it can stand beside an alias.
std::string WhyAbsent(const Student& student) {
  std::map<Role, std::set<std::string>> by_role;
  for (const HandedFile& file : student.files) {
    const Role role = file.node->kind.role;
    by_role[role == Role::kStarter ? Role::kInstead : role].insert(file.node->kind.what);
  }
  return absl::StrJoin(by_role.begin()->second, "; ");
}

std::string NoteOn(const Attempt& attempt, const Choice& choice, const Student& student) {
  const HandedFile& file = *attempt.file;
  const FileKind& kind = file.node->kind;
  std::vector<std::string> remarks;
  if (!student.remark.empty()) remarks.push_back(student.remark);
  if (kind.by_text)
    remarks.push_back(std::string("it is ") + LanguageName(*kind.language) + " by its text");
  if (kind.role == Role::kStarter) remarks.push_back("it is " + kind.what);
  if (file.working) remarks.emplace_back("it was never turned in");
  if (choice.attempts.size() > 1) {
    remarks.push_back("it is one of " + Counted(choice.attempts.size(), "attempt"));
  }
  constexpr std::size_t kMaxRemarks = 5;
  for (const HandedFile& other : student.files) {
    const auto rival = choice.passed_over.find(other.node);
    const bool unopened = other.node->archive && !other.node->IsFolder();
    const bool source =
        rival != choice.passed_over.end() && other.node->kind.role != Role::kExecutable;
    if (remarks.size() >= kMaxRemarks || (!source && !unopened)) continue;
    remarks.push_back("passed over " + Printable(other.own_path.string()) + " (" +
                      (source ? rival->second : other.node->kind.what) + ")");
  }
  if (remarks.empty()) return "";
  return "judged " + Printable(file.own_path.string()) + ": " + absl::StrJoin(remarks, "; ");
}

class HomeworkSearch {
 public:
  HomeworkSearch(const std::vector<Student>& students, std::shared_ptr<Scratch> scratch)
      : students_(students), homework_{.scratch = std::move(scratch)} {
    for (const Student& student : students) {
      if (!student.HasProgram()) continue;
      anyone_has_a_program_ |= student.expected;
      for (const HandedFile& file : student.files) owners_[file.node->path] = &student;
    }
  }

  absl::StatusOr<Homework> Run() {
    std::vector<Choice> choices;
    choices.reserve(students_.size());
    for (const Student& student : students_) {
      const auto foreign = [&](const fs::path& path) {
        const auto owner = owners_.find(path);
        return owner != owners_.end() && owner->second != &student;
      };
      choices.push_back(FaultOf(student).empty()
                            ? ChoosePrograms(student, anyone_has_a_program_, foreign)
                            : Choice());
      for (const Attempt& attempt : choices.back().attempts) {
        for (const Part& part : attempt.project.parts) {
          if (part.path != attempt.file->node->path) parts_.insert(part.path);
        }
      }
    }
    for (std::size_t at = 0; at < students_.size(); ++at) {
      RETURN_IF_ERROR(AddRows(students_[at], choices[at]));
    }
    // With no program at all, a few stray files are the wrong folder, not a class.
    if (homework_.programs.empty() && !a_student_is_certain_) homework_.absent.clear();
    std::ranges::stable_sort(homework_.programs, {}, &Submission::name);
    std::ranges::stable_sort(homework_.skipped, {}, &Skipped::name);
    return std::move(homework_);
  }

 private:
  absl::Status AddRows(const Student& student, Choice& choice) {
    // Among loose files, a source with no main() may have turned out to be a neighbour's part.
    const auto is_part = [&](const Node* node) { return parts_.contains(node->path); };
    std::erase_if(choice.attempts, [&](const Attempt& each) { return is_part(each.file->node); });
    std::erase_if(choice.passed_over, [&](const auto& each) { return is_part(each.first); });
    std::set<const Node*> judged;
    for (const Attempt& attempt : choice.attempts) {
      ASSIGN_OR_RETURN(Submission program, SubmissionOf(attempt));
      program.student = student.name;
      program.listed = student.listed;
      program.queried = !student.remark.empty();
      if (student.certain || student.listed) {
        const std::string file = attempt.file->own_path.filename();
        program.label = student.name + (choice.attempts.size() > 1 ? ", " + file : "");
      }
      program.note = NoteOn(attempt, choice, student);
      homework_.programs.push_back(std::move(program));
      judged.insert(attempt.file->node);
    }
    const std::string fault = FaultOf(student);
    bool lent = false;
    for (const HandedFile& file : student.files) {
      lent |= is_part(file.node);
      if (judged.contains(file.node) || is_part(file.node)) continue;
      const auto rival = choice.passed_over.find(file.node);
      const std::string why =
          rival == choice.passed_over.end() ? file.node->kind.what : rival->second;
      homework_.skipped.push_back({NameOf(*file.node), fault.empty() ? why : "in " + fault});
    }
    if (!judged.empty() || (lent && !student.listed) || !student.expected) return absl::OkStatus();
    a_student_is_certain_ |= student.listed || (!student.alone && !student.files.front().loose);
    homework_.absent.push_back(
        {.name = NameOf(*student.first),
         .label = student.certain || student.listed ? student.name : "",
         .student = student.name,
         .listed = student.listed,
         .path = student.first->origin,
         .origin = student.first->origin,
         .absence = "nothing to judge: " + (fault.empty() ? WhyAbsent(student) : fault),
         .note = student.remark});
    return absl::OkStatus();
  }

  absl::StatusOr<Submission> SubmissionOf(const Attempt& attempt) {
    const Node& node = *attempt.file->node;
    const Project& project = attempt.project;
    Submission program{.name = node.name,
                       .path = node.unpacked ? node.path : node.origin,
                       .origin = node.origin,
                       .language = *node.kind.language,
                       .warnings = project.warnings};
    for (std::size_t at = 1; at < project.parts.size(); ++at) {
      program.companions.push_back(project.parts[at].name);
    }
    if (!project.mended) return program;
    ASSIGN_OR_RETURN(const fs::path folder, homework_.scratch->NewFolder());
    for (const Part& part : project.parts)
      RETURN_IF_ERROR(WriteFile(folder / part.name, part.text));
    program.path = folder / project.parts.front().name;
    return program;
  }

  const std::vector<Student>& students_;
  std::map<fs::path, const Student*> owners_;  // Of the files of those who have a program.
  std::set<fs::path> parts_;
  bool anyone_has_a_program_ = false;
  bool a_student_is_certain_ = false;
  Homework homework_;
};

std::string SomeOf(const std::set<std::string>& names) {
  const auto quote = [](std::string* list, const std::string& name) { *list += "'" + name + "'"; };
  return Printable(absl::StrJoin(names, ", ", quote), 2000);
}

absl::Status CheckOneAssignment(const Marking& marking, const Download& download,
                                const Roster& roster) {
  const bool several = roster.assignments.size() > 1;
  if (marking.assignment.empty() ? !several : download.picked) return absl::OkStatus();
  const std::string held = "the download holds " +
                           Counted(roster.assignments.size(), "assignment") + ": " +
                           SomeOf(roster.assignments);
  if (marking.assignment.empty()) return BadInput(held + ". Pick one with --assignment NAME");
  return BadInput("no folder or file is called '" + Printable(marking.assignment) + "'" +
                  (roster.assignments.empty() ? "" : "; " + held));
}

bool HasCodePageName(const Node& node) {
  return !IsUtf8(node.label) || std::ranges::any_of(node.children, HasCodePageName);
}

std::vector<std::string> NotesOn(const Download& download) {
  std::vector<std::string> notes;
  if (!download.left_out.empty())
    notes.push_back("--assignment left out " + SomeOf(download.left_out));
  if (HasCodePageName(download.top)) {
    notes.emplace_back(
        "some names are in a Windows code page, and the archive does not say which, so their "
        "letters show as escapes such as \\xAA. Unpack it on a Windows computer that is set to the "
        "class's language, and give the folder.");
  }
  return notes;
}

absl::StatusOr<Homework> SearchArguments(const std::vector<std::string>& arguments,
                                         const std::optional<Marking>& marking) {
  const auto scratch = std::make_shared<Scratch>();
  ASSIGN_OR_RETURN(const Download download,
                   OpenDownload(arguments, marking ? marking->assignment : "", *scratch));
  const ClassList nobody;
  const ClassList& list = marking && marking->class_list != nullptr ? *marking->class_list : nobody;
  const RollCall roll_call(list);
  Roster roster = DivideAmongStudents(
      download.top, [&](const std::string& title) { return roll_call.Names(title); });
  if (marking) RETURN_IF_ERROR(CheckOneAssignment(*marking, download, roster));
  std::vector<Unanswered> unanswered;
  if (!list.students.empty()) {
    ASSIGN_OR_RETURN(unanswered, roll_call.Match(roster.students));
  }
  ASSIGN_OR_RETURN(Homework homework, HomeworkSearch(roster.students, scratch).Run());
  homework.notes = NotesOn(download);
  // With nothing found, this is the wrong folder, and not a class of zeros.
  if (homework.programs.empty() && homework.absent.empty()) return homework;
  for (const auto& [place, in_doubt] : unanswered) {
    const std::string& name = list.students[place].shown;
    homework.absent.push_back(
        {.name = name,
         .student = name,
         .listed = place,
         .absence =
             std::string("nothing to judge: ") +
             (in_doubt ? "a file may be theirs, but matches another student too" : "nothing came"),
         .queried = in_doubt});
  }
  return homework;
}

// As a replay command names it: class.zip/student-a/main.cpp.
absl::StatusOr<Homework> SearchInside(const fs::path& archive, const fs::path& program) {
  ASSIGN_OR_RETURN(Homework homework, SearchArguments({archive}, std::nullopt));
  std::erase_if(homework.programs, [&](const Submission& each) { return each.origin != program; });
  if (homework.programs.empty())
    return BadInput("there is no program " + Printable(program.string()));
  return Homework{.programs = homework.programs, .scratch = homework.scratch};
}

}  // namespace

absl::StatusOr<Homework> FindHomework(const std::vector<std::string>& arguments,
                                      const std::optional<Marking>& marking) {
  if (arguments.empty()) return Homework();
  std::error_code error;
  const fs::path first = arguments.front();
  for (fs::path above = first.parent_path(); arguments.size() == 1 && above.has_relative_path();
       above = above.parent_path()) {
    if (is_regular_file(above, error) && IsArchive(above)) return SearchInside(above, first);
  }
  return SearchArguments(arguments, marking);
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
