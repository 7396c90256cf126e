#include "bench/judge/homework/build.h"

#include <algorithm>
#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "bench/judge/feedback/compile_advice.h"
#include "bench/judge/feedback/compiler_log.h"
#include "bench/judge/feedback/diagnosis.h"
#include "bench/judge/feedback/pasted_text.h"
#include "bench/judge/feedback/suspects.h"
#include "bench/judge/homework/pascal.h"
#include "bench/judge/sandbox/run.h"
#include "common/model/extend.h"
#include "common/os/embedded.h"
#include "common/text/decode.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxExecutableBytes = 256 << 20;
// What gcc says up to version 13. It is not the student's concern.
constexpr const char* kPermissiveIgnored =
    "cc1: warning: command-line option '-fpermissive' is valid for C++/ObjC++ but not for C\n";

struct Toolchain {
  const char* extension;
  const char* tool;
};

Toolchain ToolchainFor(Language language) {
  constexpr std::array<Toolchain, 5> kToolchains = {
      {{".cpp", "g++"}, {".c", "gcc"}, {".py", "python3"}, {"", ""}, {".pas", "fpc"}}};
  return kToolchains.at(static_cast<std::size_t>(language));
}

std::string ToolPath(Language language) {
  return FindSystemTool(ToolchainFor(language).tool).value_or("");
}

// So that a mark does not depend on the CPU. On arm64 a division by zero gives 0, and a product is
// fused with the sum that follows it, which rounds differently.
std::vector<std::string> ArithmeticAsOnX86() {
#ifdef __x86_64__
  return {};
#else
  return {"-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error",
          "-ffp-contract=off"};
#endif
}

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
    Extend(flags, {"-include", "algorithm"});
  }
  return flags;
}

// The first is tried first. Old homework uses names that C++17 took, and new homework C++20.
std::vector<std::string> StandardsFor(Language language) {
  if (language == Language::kC) return {"-std=gnu17"};
  return {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"};
}

std::vector<std::string> CompileCommand(const Sources& sources, bool sanitize) {
  std::vector<std::string> command = {ToolPath(sources.language), "-DONLINE_JUDGE",
                                      "-fmax-errors=5", "-fsigned-char"};
  // From gcc 14 on, old C such as a call with no declaration is an error. Earlier ones ignore this.
  if (sources.language == Language::kC) command.emplace_back("-fpermissive");
  if (sanitize) {
    // Only the checks for what can crash a program, or a harmless overflow would take the blame.
    Extend(command, {"-w", "-g", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all",
                     "-fsanitize=address,bounds,integer-divide-by-zero,null,return,vla-bound"});
  } else {
    Extend(command, sources.optimisation);
    Extend(command, WarningFlags());
  }
  for (const SourceText& file : sources.files) {
    const bool included = std::ranges::any_of(sources.files, [&](const SourceText& other) {
      return std::ranges::count(LocalImports(other.text, sources.language), file.name) > 0;
    });
    if (!included && !IsHeader(file.name)) {
      Extend(command, {"-x", sources.language == Language::kC ? "c" : "c++",
                       Home::kProgramFromBox + file.name});
    }
  }
  Extend(command, sources.flags);
  Extend(command, {"-lm", "-pthread", "-o", kProgramStem});
  return command;
}

// Runs the compiler, and keeps in `built` what it said and made.
absl::StatusOr<RunResult> RunCompiler(const Sandbox& sandbox, const Sources& sources,
                                      std::vector<std::string> command, const BuildOptions& options,
                                      Built& built) {
  const RunLimits limits = {.cpu_seconds = options.cpu_seconds - built.compiler_seconds,
                            .asleep_seconds = options.cpu_seconds / 4,
                            .memory_bytes = std::size_t{1500} << 20U,
                            .stack_bytes = std::size_t{64} << 20U,
                            .file_bytes = kMaxExecutableBytes};
  ASSIGN_OR_RETURN(RunResult run,
                   RunProgram(sandbox, built.home, {std::move(command), {}, limits}));
  built.compiler_seconds += run.cpu_seconds;
  const std::string log =
      absl::StrReplaceAll(run.errors, {{Home::kProgramFromBox, ""}, {kPermissiveIgnored, ""}});
  if (run.Succeeded()) {
    if (sources.language != Language::kPython) {
      const std::filesystem::path program = built.home.ProgramFolder() / kProgramStem;
      rename(built.home.Box() / kProgramStem, program);
      permissions(program, std::filesystem::perms::owner_all);  // Landlock lets no linker do it.
    }
    built.failure = built.log = "";
    built.warnings = log;
    return run;
  }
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
                     EmbeddedFile("bench/judge/homework/assets/stopper.cc"));
    RETURN_IF_ERROR(WriteFile(built.home.Box() / "stopper.cc", stopper));
    extra = {"-x", sources.language == Language::kC ? "c" : "c++", "stopper.cc",
             absl::StrFormat("-DMARK=\"%s\"", kStoppedMark),
             absl::StrFormat("-DMICROSECONDS=%.0f", options.stop_seconds * 1e6)};
  }
  std::vector<std::string> headers;
  const auto compile_as = [&](const std::string& standard) {
    std::vector<std::string> command = CompileCommand(sources, options.sanitize);
    command.push_back(standard);
    Extend(command, headers);
    Extend(command, extra);
    return RunCompiler(sandbox, sources, command, options, built);
  };
  const std::vector<std::string> standards = StandardsFor(sources.language);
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
  ASSIGN_OR_RETURN(const std::string crt, EmbeddedFile("bench/judge/homework/assets/crt.pas"));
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
                     EmbeddedFile("bench/judge/homework/assets/stopper.py"));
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

Sources OneSource(Language language, std::string text) {
  const std::string name = std::string(kProgramStem) + ToolchainFor(language).extension;
  Sources sources = {language, {{name, std::move(text)}}};
  Extend(sources.optimisation, ArithmeticAsOnX86());
  return sources;
}

absl::StatusOr<Sources> LoadSources(const Submission& submission) {
  ASSIGN_OR_RETURN(std::string text, submission.language == Language::kExecutable
                                         ? ReadFile(submission.path, kMaxExecutableBytes)
                                         : ReadSource(submission.path));
  Sources sources = OneSource(submission.language, std::move(text));
  for (const std::filesystem::path& name : submission.companions) {
    ASSIGN_OR_RETURN(text, ReadSource(submission.path.parent_path() / name));
    // Its own name may be the one that we give the main file.
    const std::string prefix = name == sources.files.front().name ? "other-" : "";
    sources.files.push_back({prefix + name.string(), std::move(text)});
  }
  return sources;
}

absl::Status CheckToolFor(Language language) {
  if (language == Language::kExecutable || !ToolPath(language).empty()) return absl::OkStatus();
  return EnvironmentFailure(absl::StrFormat("%s needs %s, which is not installed in /usr/bin",
                                            LanguageName(language), ToolchainFor(language).tool));
}

absl::StatusOr<Built> Build(const Sandbox& sandbox, const Sources& sources,
                            const BuildOptions& options) {
  RETURN_IF_ERROR(CheckToolFor(sources.language));
  ASSIGN_OR_RETURN(Home home, sandbox.MakeHome());
  Built built{std::move(home), {std::string(Home::kProgramFromBox) + kProgramStem}};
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
