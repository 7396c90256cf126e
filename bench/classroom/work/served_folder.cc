#include "bench/classroom/work/served_folder.h"

#include <functional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "bench/judge/folder/folder_task.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab::classroom {

namespace fs = std::filesystem;

absl::StatusOr<std::shared_ptr<ServedFolder>> ServedFolder::Copy(ProblemFolder folder,
                                                                 const fs::path& scratch,
                                                                 const Sandbox& sandbox) try {
  const fs::path copy = canonical(scratch) / "problems" / folder.name;
  for (const std::string& file : folder.files) {
    create_directories((copy / file).parent_path());
    copy_file(folder.path / file, copy / file);
  }
  const auto moved = [&](const fs::path& path) {
    const bool as_typed = path.string().starts_with(folder.typed);
    return path.empty()
               ? path
               : copy / path.lexically_relative(as_typed ? fs::path(folder.typed) : folder.path);
  };
  for (auto& [name, path] : folder.attachments) path = moved(path);
  for (Test& test : folder.tests) {
    test.waiting_input = moved(test.waiting_input);
    test.waiting_answer = moved(test.waiting_answer);
  }
  folder.path = copy;
  return std::shared_ptr<ServedFolder>(new ServedFolder(std::move(folder), sandbox));
} catch (const fs::filesystem_error& error) {
  return EnvironmentFailure("cannot copy " + Printable(error.path1().string()) +
                            " to the temporary folder: " + error.code().message());
}

std::optional<absl::StatusOr<const Task*>> ServedFolder::Made(std::size_t size) {
  const std::scoped_lock lock(keeping_);
  if (!tasks_.contains(size)) return std::nullopt;
  RETURN_IF_ERROR(tasks_.at(size).status());
  return &*tasks_.at(size);
}

absl::StatusOr<const Task*> ServedFolder::TaskUpTo(std::size_t size) {
  if (const auto made = Made(size)) return *made;
  const std::scoped_lock making(making_);
  if (const auto made = Made(size)) return *made;
  TestFlags flags;
  if (size > 0) flags.size = size;
  absl::StatusOr<Task> task = MakeTask(folder_, sandbox_, flags);
  if (!task.ok()) task = Retold(task.status());
  if (!task.ok() && !absl::IsInvalidArgument(task.status())) return task.status();
  const std::scoped_lock keeping(keeping_);
  absl::StatusOr<Task>& kept = tasks_[size] = std::move(task);
  RETURN_IF_ERROR(kept.status());
  kept->keeps_secrets = true;
  return &*kept;
}

absl::Status ServedFolder::Retold(const absl::Status& status) const {
  const std::string typed = Printable(std::string(absl::StripSuffix(folder_.typed, "/")));
  return {status.code(), absl::StrReplaceAll(status.message(), {{folder_.path.string(), typed}})};
}

std::string ServedFolder::Edition() const {
  std::string text = absl::StrCat(folder_.MaxSize(), " ", folder_.limits.program.seconds);
  for (const auto* programs : {&folder_.programs, &folder_.shapes, &folder_.validators}) {
    for (const FolderProgram& program : *programs) {
      text += program.file;
      for (const SourceText& file : program.sources.files) text += file.text;
    }
  }
  return absl::StrCat(absl::Hex(std::hash<std::string>()(text)));
}

}  // namespace digitlab::classroom
