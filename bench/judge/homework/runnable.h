// The programs that a command line names, ready for the judge.
#pragma once

#include "bench/judge/homework/submissions.h"
#include "bench/task/task.h"

namespace digitlab {

// FindHomework, which fails if this machine lacks a language that it needs, or if there is no
// program. For `marking`, students who have none are enough.
absl::StatusOr<Homework> FindRunnableHomework(const std::vector<std::string>& arguments,
                                              const std::optional<Marking>& marking = std::nullopt);

// The one program that --reference names.
absl::StatusOr<NamedSources> FindReference(const std::string& path);

// Takes out the rows that are only the teacher's program or tests, lying among the homework.
void LeaveOutTeachersFiles(const TestFlags& flags, Homework& homework);

// The same for a problem folder, unless one of the `arguments` names a part of it.
void LeaveOutProblemFolder(const std::string& folder, const std::vector<std::string>& arguments,
                           Homework& homework);

}  // namespace digitlab
