#include "bench/task/tool_program.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bench/run/sandbox/tools.h"
#include "common/os/descriptor.h"
#include "common/text/decode.h"

namespace digitlab {
namespace {

constexpr double kToolCompilerSeconds = 120;
constexpr double kToolAsleepSeconds = 5;

std::string HowItEnded(const RunResult& run, const Limits& limits) {
  if (run.stop == Stop::kTime)
    return absl::StrFormat("it used more than %g s of CPU", limits.seconds);
  if (run.stop == Stop::kMemory)
    return absl::StrFormat("it used more than %g MB of memory", limits.memory_mb);
  if (run.stop == Stop::kAsleep || run.stop == Stop::kWaitingForInput) return "it sat idle";
  if (run.stop == Stop::kProcesses) return "it started too many processes";
  if (run.stop != Stop::kNone || run.signal == SIGXFSZ) return "it wrote too much";
  const std::string ending = run.signal != 0
                                 ? absl::StrCat("it crashed (", strsignal(run.signal), ")")
                                 : absl::StrCat("it ended with status ", run.exit_status);
  const std::vector<std::string> lines = absl::StrSplit(run.errors, '\n', absl::SkipWhitespace());
  return lines.empty() ? ending : ending + ", after saying: " + Printable(lines.back());
}

// A link may lead anywhere, so none is copied.
absl::Status CopyPlainFiles(const std::filesystem::path& from, const std::filesystem::path& to) {
  using Options = std::filesystem::copy_options;
  std::error_code error;
  copy(from, to, Options::recursive | Options::skip_symlinks, error);
  return error ? EnvironmentFailure("cannot copy a program: " + error.message()) : absl::OkStatus();
}

absl::Status MakeRunnable(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (!entry->is_symlink()) permissions(*entry, std::filesystem::perms::owner_all);
  }
  return error ? EnvironmentFailure("cannot read what was built: " + error.message())
               : absl::OkStatus();
}

// Its `build` works in a copy of its folder, which then holds a `run`.
absl::StatusOr<Built> BuildByScript(const Sandbox& sandbox, const Sources& sources) {
  ASSIGN_OR_RETURN(Home fresh, sandbox.MakeHome());
  const std::string shell = FindSystemTool("sh").value_or("");
  // A shell starts a script that has no #! line too.
  Built built{std::move(fresh),
              {shell, "-c", R"(exec "$0" "$@")", std::string(Home::kProgramFromBox) + "run"}};
  const Home& home = built.home;
  for (const SourceText& file : sources.files)
    RETURN_IF_ERROR(WriteFile(home.Box() / file.name, file.text));
  RETURN_IF_ERROR(MakeRunnable(home.Box()));
  if (exists(home.Box() / "build")) {
    const Limits limits = {.seconds = kToolCompilerSeconds, .memory_mb = 2048};
    ASSIGN_OR_RETURN(const RunResult run, RunProgram(sandbox, home,
                                                     {{shell, "-c", "./build"},
                                                      {},
                                                      {.cpu_seconds = limits.seconds,
                                                       .asleep_seconds = kToolAsleepSeconds,
                                                       .memory_bytes = BytesIn(limits.memory_mb),
                                                       .stack_bytes = BytesIn(64),
                                                       .file_bytes = kMaxExecutableBytes}}));
    if (!run.Succeeded()) built.failure = "its build script failed, as " + HowItEnded(run, limits);
  }
  RETURN_IF_ERROR(MakeRunnable(home.Box()));
  RETURN_IF_ERROR(CopyPlainFiles(home.Box(), home.ProgramFolder()));
  if (built.failure.empty() && !exists(home.ProgramFolder() / "run"))
    built.failure = "its build script left no file called run";
  return built;
}

}  // namespace

absl::StatusOr<std::shared_ptr<const ToolProgram>> ToolProgram::Make(const Sandbox& sandbox,
                                                                     const ProblemFolder& folder,
                                                                     const FolderProgram& program) {
  ASSIGN_OR_RETURN(Built built, program.scripted ? BuildByScript(sandbox, program.sources)
                                                 : Build(sandbox, program.sources,
                                                         {.cpu_seconds = kToolCompilerSeconds}));
  if (!built.failure.empty())
    return BadInput(folder.Shown(program.file) + " does not compile: " + built.failure);
  return std::make_shared<const ToolProgram>(sandbox, folder.Shown(program.file),
                                             folder.limits.tool, std::move(built));
}

absl::StatusOr<Home> ToolProgram::FreshHome() const {
  ASSIGN_OR_RETURN(Home home, sandbox_.MakeHome());
  RETURN_IF_ERROR(CopyPlainFiles(built_.home.ProgramFolder(), home.ProgramFolder()));
  return home;
}

absl::StatusOr<RunResult> ToolProgram::Run(const Home& home,
                                           const std::vector<std::string>& arguments,
                                           const Streams& streams) const {
  Launch launch{built_.command,
                built_.environment,
                {.cpu_seconds = limits_.seconds,
                 .asleep_seconds = kToolAsleepSeconds,
                 .memory_bytes = BytesIn(limits_.memory_mb),
                 .stack_bytes = BytesIn(limits_.stack_mb),
                 .file_bytes = BytesIn(limits_.output_mb.value_or(0))}};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return RunProgram(sandbox_, home, launch, streams);
}

absl::Status ToolProgram::Fault(const RunResult& run, const std::string& when) const {
  return BadInput(absl::StrCat(file_, " failed ", when, ": ", HowItEnded(run, limits_)));
}

absl::Status TwoInputs(const ToolProgram& shape, std::size_t size, std::uint64_t seed) {
  return BadInput(
      absl::StrFormat("%s printed two different inputs with size %d and seed %d: seed its random "
                      "numbers with its second argument, and with nothing else",
                      shape.File(), size, seed));
}

absl::StatusOr<std::string> RunShape(const ToolProgram& shape, std::size_t size,
                                     std::uint64_t seed) {
  ASSIGN_OR_RETURN(const Home home, shape.FreshHome());
  ASSIGN_OR_RETURN(const Channel pipe, MakePipe());
  std::string text;
  const auto keep = [&](std::string_view more) {
    return (text += more).size() <= kMaxTestFileBytes;
  };
  ASSIGN_OR_RETURN(
      const RunResult run,
      shape.Run(home, {absl::StrCat(size), absl::StrCat(seed)},
                {.output = pipe.writer.Get(), .heard = pipe.reader.Get(), .listener = keep}));
  const std::string when = absl::StrCat("with size ", size, " and seed ", seed);
  if (text.size() > kMaxTestFileBytes)
    return absl::DeadlineExceededError(
        absl::StrCat(shape.File(), " printed over ", FormatBytes(kMaxTestFileBytes), " ", when));
  if (run.stop == Stop::kTime || run.stop == Stop::kMemory)
    return absl::DeadlineExceededError(shape.Fault(run, when).message());
  if (!run.Succeeded()) return shape.Fault(run, when);
  if (IsBlank(text)) return BadInput(absl::StrCat(shape.File(), " printed nothing ", when));
  RETURN_IF_ERROR(CheckNoZeroByte(text, absl::StrCat("what ", shape.File(), " printed ", when)));
  return text;
}

}  // namespace digitlab
