#include "bench/run/sandbox/process_tree.h"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

// Enough to see that a program has too many, without spending long on it.
constexpr std::size_t kMaxThreadsSampled = 200;

// Empty if the process has just ended.
std::string ProcText(const std::filesystem::path& path) {
  return ReadFile(path, std::size_t{1} << 20U).value_or("");
}

// A stat file's fields, numbered as in proc(5).
class StatFields {
 public:
  explicit StatFields(const std::filesystem::path& folder) {
    const std::string text = ProcText(folder / "stat");
    // The second field is the program's name, which may hold anything.
    fields_ = absl::StrSplit(text.substr(text.rfind(')') + 1), ' ', absl::SkipEmpty());
  }

  char State() const { return fields_.empty() ? 'X' : fields_[0][0]; }
  std::size_t Count(std::size_t field) const {
    std::size_t value = 0;
    return field - 3 < fields_.size() && absl::SimpleAtoi(fields_[field - 3], &value) ? value : 0;
  }

 private:
  std::vector<std::string> fields_;
};

void AddProcess(const std::filesystem::path& folder, TreeSample& sample) {
  const StatFields stat(folder);
  const std::size_t ticks = stat.Count(14) + stat.Count(15) + stat.Count(16) + stat.Count(17);
  sample.cpu_seconds += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  const std::size_t bytes = stat.Count(24) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  sample.largest_bytes = std::max(sample.largest_bytes, bytes);
  sample.total_bytes += bytes;
}

void AddThread(const std::filesystem::path& folder, TreeSample& sample) {
  const char state = StatFields(folder).State();
  ++sample.threads;
  sample.thread_folders.push_back(folder);
  if (state == 'R' || state == 'D' || state == 'X') return;
  ++sample.asleep;
  if (ProcText(folder / "wchan").ends_with("pipe_read")) ++sample.reading_a_pipe;
}

using ChildrenByParent = std::map<std::string, std::vector<std::string>>;

ChildrenByParent AskEveryProcess() {
  ChildrenByParent children;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    const std::string process = entry->path().filename();
    if (!absl::ascii_isdigit(process.front())) continue;
    children[std::to_string(StatFields(entry->path()).Count(4))].push_back(process);
  }
  return children;
}

void Walk(const std::string& process, int depth, std::optional<ChildrenByParent>& asked,
          TreeSample& sample) {
  const std::filesystem::path folder = "/proc/" + process;
  if (depth <= 0) AddProcess(folder, sample);
  std::error_code error;
  for (std::filesystem::directory_iterator thread(folder / "task", error), end;
       thread != end && sample.threads < kMaxThreadsSampled; thread.increment(error)) {
    if (depth <= 0) AddThread(thread->path(), sample);
    if (asked) continue;
    const std::vector<std::string> children =
        absl::StrSplit(ProcText(thread->path() / "children"), ' ', absl::SkipWhitespace());
    for (const std::string& child : children) Walk(child, depth - 1, asked, sample);
  }
  if (!asked) return;
  for (const std::string& child : (*asked)[process]) Walk(child, depth - 1, asked, sample);
}

}  // namespace

bool KernelListsChildren() { return access("/proc/thread-self/children", R_OK) == 0; }

TreeSample SampleTree(pid_t root, int depth, bool children_listed) {
  std::optional<ChildrenByParent> asked;
  if (!children_listed) asked = AskEveryProcess();
  TreeSample sample;
  Walk(std::to_string(root), depth, asked, sample);
  return sample;
}

}  // namespace digitlab
