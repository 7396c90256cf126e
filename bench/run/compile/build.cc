#include "bench/run/compile/build.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "bench/run/compile/cache.h"
#include "bench/run/compile/compile_advice.h"
#include "bench/run/compile/compile_command.h"
#include "bench/run/compile/compiler_log.h"
#include "bench/run/compile/diagnosis.h"
#include "bench/run/compile/kept_build.h"
#include "bench/run/compile/pascal.h"
#include "bench/run/compile/pasted_text.h"
#include "bench/run/compile/precompiled.h"
#include "bench/run/sandbox/run.h"
#include "common/os/embedded.h"
#include "common/text/decode.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

// What gcc says up to version 13. It is not the student's concern.
constexpr const char* kPermissiveIgnored =
    "cc1: warning: command-line option '-fpermissive' is valid for C++/ObjC++ but not for C\n";

// The headers that came with others up to g++ 12, if this log may be about the lack of them.
std::vector<std::string> HeadersThatOnceCameFree(const std::string& log, const Sources& sources) {
  std::vector<std::string> flags;
  if (sources.language != Language::kCpp) return flags;
  if (HasAny(log, {"<cstdint>", "int8_t'", "int16_t'", "int32_t'", "int64_t'"})) {
    flags = {"-include", "cstdint"};
  }
  const auto includes = [&](const char* header) {
    return std::ranges::any_of(sources.files, [&](const SourceText& file) {
      return absl::StrContains(file.text, header);
    });
  };
  if (includes("<functional>") && !includes("<algorithm>")) {
    flags.insert(flags.end(), {"-include", "algorithm"});
  }
  return flags;
}

// The first is tried first. Old homework uses names that C++17 took, and new homework C++20.
std::vector<std::string> StandardsFor(const Sources& sources) {
  if (sources.language == Language::kC) return {"-std=gnu17"};
  for (const std::string& flag : RecipeFlags(sources.recipe)) {
    if (flag.starts_with("-std=")) return {flag};
  }
  return {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"};
}

std::string TidiedLog(const std::string& errors) {
  return absl::StrReplaceAll(errors, {{Home::kProgramFromBox, ""}, {kPermissiveIgnored, ""}});
}

// Takes the program from the box, where a compiler has left it.
void Accept(const Sources& sources, const std::string& errors, Built& built) {
  if (sources.language != Language::kPython) {
    const std::filesystem::path program = built.home.ProgramFolder() / kProgramStem;
    rename(built.home.Box() / kProgramStem, program);
    permissions(program, std::filesystem::perms::owner_all);  // Landlock lets no linker do it.
  }
  built.failure = built.log = "";
  built.warnings = TidiedLog(errors);
}

// Runs the compiler, and keeps in `built` what it said and made.
absl::StatusOr<RunResult> RunCompiler(const Sandbox& sandbox, const Sources& sources,
                                      std::vector<std::string> command, const BuildOptions& options,
                                      Built& built) {
  RunLimits limits = CompilerLimits(options.cpu_seconds);
  limits.cpu_seconds -= built.compiler_seconds;
  ASSIGN_OR_RETURN(RunResult run,
                   RunProgram(sandbox, built.home, {std::move(command), {}, limits}));
  built.compiler_seconds += run.cpu_seconds;
  if (run.Succeeded() && sources.language != Language::kPython &&
      !exists(built.home.Box() / kProgramStem))
    run = {.exit_status = 1, .errors = "fatal error: the compiler made no program\n"};
  if (run.Succeeded()) {
    Accept(sources, run.errors, built);
    return run;
  }
  const std::string log = TidiedLog(run.errors);
  for (const char* sign : {"No space left on device", "Disk quota exceeded"}) {
    const auto quotes_it = [&](const SourceText& file) {
      return absl::StrContains(file.text, sign);
    };
    if (absl::StrContains(log, sign) && std::ranges::none_of(sources.files, quotes_it))
      return ScratchDiskFull();
  }
  if (built.failure.empty()) {
    built.log = WithoutWarnings(log);
    built.failure = CompilerBreakdown(run, options.cpu_seconds);
    if (built.failure.empty()) built.failure = CompileFailure(built.log, sources);
  }
  return run;
}

// The same, unless an earlier run has built these very sources.
absl::StatusOr<RunResult> RunCompilerOnce(const Sandbox& sandbox, const Sources& sources,
                                          std::vector<std::string> command,
                                          const BuildOptions& options, Built& built) {
  std::string key = BuildKey(command, built.home);
  if (key.empty()) return RunCompiler(sandbox, sources, std::move(command), options, built);
  absl::StrAppend(&key, "\n", options.cpu_seconds);
  if (FetchFromCache(key, built.home.Box() / kProgramStem)) {
    Accept(sources, "", built);
    return RunResult();
  }
  std::ranges::copy(kListingFlags, std::back_inserter(command));
  ASSIGN_OR_RETURN(RunResult run,
                   RunCompiler(sandbox, sources, std::move(command), options, built));
  const std::vector<std::string> made_from = TakeListedFiles(built.home);
  // Warnings are not kept, so a build that has any is not either.
  if (run.Succeeded() && built.warnings.empty())
    StoreInCache(key, built.home.ProgramFolder() / kProgramStem, made_from);
  return run;
}

// Another attempt would take about as long as this one, and the time limit is for them all.
bool MayTryAgain(const RunResult& run, const BuildOptions& options, const Built& built) {
  return !run.Succeeded() && run.stop == Stop::kNone &&
         built.compiler_seconds + run.cpu_seconds < options.cpu_seconds;
}

absl::Status Compile(const Sandbox& sandbox, const Sources& sources, const BuildOptions& options,
                     Built& built) {
  std::vector<std::string> extra;
  if (options.stop_seconds > 0) {
    ASSIGN_OR_RETURN(const std::string stopper,
                     EmbeddedFile("bench/run/compile/assets/stopper.cc"));
    RETURN_IF_ERROR(WriteFile(built.home.Box() / "stopper.cc", stopper));
    extra = {"-x", sources.language == Language::kC ? "c" : "c++", "stopper.cc",
             absl::StrFormat("-DMARK=\"%s\"", kStoppedMark),
             absl::StrFormat("-DMICROSECONDS=%.0f", options.stop_seconds * 1e6)};
  }
  const std::vector<std::string> standards = StandardsFor(sources);
  // The compiler lists what it has read for only one unit.
  const bool kept = sources.reusable && !options.sanitize && UnitsOf(sources).size() == 1;
  if (!kept && !options.sanitize && options.cpu_seconds >= 3 * kSecondsWithHeader) {
    if (const auto errors =
            BuildWithPrecompiledHeader(sandbox, built.home, sources, standards.front())) {
      Accept(sources, *errors, built);
      return absl::OkStatus();
    }
  }
  std::vector<std::string> headers;
  const auto compile_as = [&](const std::string& standard) {
    std::vector<std::string> command = CompileCommand(sources, options.sanitize);
    command.push_back(standard);
    std::ranges::copy(headers, std::back_inserter(command));
    std::ranges::copy(extra, std::back_inserter(command));
    return (kept ? RunCompilerOnce : RunCompiler)(sandbox, sources, command, options, built);
  };
  for (const std::string& standard : standards) {
    ASSIGN_OR_RETURN(RunResult run, compile_as(standard));
    if (standard == standards.front() && MayTryAgain(run, options, built)) {
      headers = HeadersThatOnceCameFree(built.log, sources);
      if (!headers.empty()) {
        built.failure.clear();
        ASSIGN_OR_RETURN(run, compile_as(standard));
      }
    }
    if (!MayTryAgain(run, options, built) || !MayDependOnTheStandard(run.errors)) break;
    if (!ForeignCodeAdvice(built.log, sources).empty()) break;
  }
  if (options.sanitize) {
    built.environment = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:max_allocation_size_mb=1024"};
  }
  return absl::OkStatus();
}

absl::Status CompilePascal(const Sandbox& sandbox, const Sources& sources,
                           const BuildOptions& options, Built& built) {
  ASSIGN_OR_RETURN(const std::string crt, EmbeddedFile("bench/run/compile/assets/crt.pas"));
  RETURN_IF_ERROR(WriteFile(built.home.Box() / "crt.pas", crt));
  for (const std::vector<std::string>& command : PascalCommands(ToolPath(Language::kPascal))) {
    ASSIGN_OR_RETURN(const RunResult run, RunCompiler(sandbox, sources, command, options, built));
    if (!MayTryAgain(run, options, built)) break;
  }
  return absl::OkStatus();
}

absl::Status CheckPython(const Sandbox& sandbox, const Sources& sources,
                         const BuildOptions& options, Built& built) {
  const std::string python = ToolPath(Language::kPython);
  const std::string file = std::string(Home::kProgramFromBox) + kProgramStem + ".py";
  built.command = {python, "-s", "-B", file};
  if (options.stop_seconds > 0) {
    ASSIGN_OR_RETURN(const std::string stopper,
                     EmbeddedFile("bench/run/compile/assets/stopper.py"));
    built.command = {python,  "-s", "-B",         "-c",
                     stopper, file, kStoppedMark, absl::StrCat(options.stop_seconds)};
  }
  built.failure = PythonEncodingAdvice(sources);
  if (!built.failure.empty()) return absl::OkStatus();
  // In place of the system's, which lies in /etc, out of a program's reach.
  RETURN_IF_ERROR(WriteFile(built.home.ProgramFolder() / "sitecustomize.py", ""));
  built.environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1",
                       std::string("PYTHONPATH=") + Home::kProgramFromBox};
  const std::string check =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  return RunCompiler(sandbox, sources, {python, "-I", "-S", "-c", check, file}, options, built)
      .status();
}

}  // namespace

absl::Status CheckToolFor(Language language) {
  if (language == Language::kExecutable || !ToolPath(language).empty()) return absl::OkStatus();
  return EnvironmentFailure(absl::StrFormat("%s needs %s, which is not installed in /usr/bin",
                                            LanguageName(language), ToolFor(language)));
}

absl::StatusOr<Built> Build(const Sandbox& sandbox, Sources sources, const BuildOptions& options) {
  RETURN_IF_ERROR(CheckToolFor(sources.language));
  ASSIGN_OR_RETURN(Home home, sandbox.MakeHome());
  Built built{std::move(home), {std::string(Home::kProgramFromBox) + kProgramStem}};
  for (const SourceText& file : options.included) {
    const std::filesystem::path path = built.home.ProgramFolder() / file.name;
    if (path.stem() == kProgramStem) continue;
    RETURN_IF_ERROR(WriteFile(path, file.text));
    built.home.ShowInEveryBox(file.name);
    // A copy of a driver has been taken for the main file, and lost its name.
    const bool several = sources.files.size() > 1 && sources.language != Language::kPython;
    std::erase_if(sources.files, [&](const SourceText& own) {
      return own.name == file.name || (several && own.text == file.text);
    });
    if (LanguageOf(path) == sources.language) sources.files.push_back(file);
  }
  for (const SourceText& object : sources.objects)
    RETURN_IF_ERROR(WriteFile(built.home.ProgramFolder() / object.name, object.text));
  for (const SourceText& file : sources.files) {
    RETURN_IF_ERROR(WriteFile(built.home.ProgramFolder() / file.name, file.text));
    if (sources.language == Language::kExecutable) continue;
    // Only its first character, as a compiler forgives a stray zero byte further on.
    const std::string name = &file == &sources.files.front() ? "the file" : file.name;
    built.failure = Message(CheckNoZeroByte(file.text.substr(0, 2), name));
    if (!built.failure.empty()) return built;
  }
  if (sources.language == Language::kExecutable) {
    permissions(built.home.ProgramFolder() / kProgramStem, std::filesystem::perms::owner_all);
  } else if (sources.language == Language::kPython) {
    RETURN_IF_ERROR(CheckPython(sandbox, sources, options, built));
  } else if (sources.language == Language::kPascal) {
    RETURN_IF_ERROR(CompilePascal(sandbox, sources, options, built));
  } else {
    RETURN_IF_ERROR(Compile(sandbox, sources, options, built));
  }
  return built;
}

}  // namespace digitlab
