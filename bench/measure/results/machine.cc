#include "bench/measure/results/machine.h"

#include <hwy/targets.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/measure/results/commit.h"
#include "common/os/cores.h"
#include "common/os/files.h"
#include "common/os/process.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// The value on the first line of /proc/cpuinfo with this key. Or empty.
std::string CpuFact(const std::string& cpuinfo, const std::string& key) {
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(cpuinfo, '\n'))) {
    const std::size_t colon = line.find(':');
    if (colon == std::string::npos || absl::StripAsciiWhitespace(line.substr(0, colon)) != key)
      continue;
    std::string value = absl::StrReplaceAll(line.substr(colon + 1), {{"(R)", ""}, {"(TM)", ""}});
    absl::RemoveExtraAsciiWhitespace(&value);
    return value;
  }
  return "";
}

std::string VectorsName() {
  const std::int64_t targets = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
  const std::string name = hwy::TargetName(targets & -targets);  // The lowest bit is the best.
  if (name.starts_with("NEON")) return "NEON";
  return name.starts_with("AVX3") ? "AVX-512" : name;
}

bool IsOptimised() {
  std::string level = "-O0";
  for (const std::string& flag : OptimisationFlags()) {
    if (flag.starts_with("-fsanitize") || flag == "--coverage") return false;
    if (flag.starts_with("-O")) level = flag;
  }
  return level != "-O0" && level != "-Og";
}

}  // namespace

std::string CpuName(const std::string& cpuinfo) {
  // On arm64 there is only the board's name, as on a Raspberry Pi, or else the chip's numbers.
  for (const char* key : {"model name", "Model"}) {
    if (std::string name = CpuFact(cpuinfo, key); !name.empty()) return name;
  }
  const std::string maker = CpuFact(cpuinfo, "CPU implementer");
  if (maker.empty()) return "unknown CPU";
  return absl::StrCat(maker == "0x61" ? "Apple arm64" : "arm64, maker " + maker, ", part ",
                      CpuFact(cpuinfo, "CPU part"));
}

Machine ThisMachine() {
  return {
      .cpu = CpuName(ReadFile("/proc/cpuinfo", std::size_t{1} << 24U).value_or("")),
      .cores = Cores(),
      .vectors = VectorsName(),
      .compiler = absl::StrReplaceAll(DIGITLAB_COMPILER, {{"GNU", "g++"}, {"Clang", "clang++"}}),
      .flags = absl::StrJoin(OptimisationFlags(), " "),
      .optimised = IsOptimised(),
      .commit = BuiltFromCommit()};
}

Machine MachineOf(const ProblemResults& problem) {
  Machine machine = ThisMachine();
  if (!problem.built_by) return machine;
  machine.compiler = problem.built_by->compiler;
  machine.flags = problem.built_by->flags;
  if (problem.folder) machine.optimised = true;
  return machine;
}

void WarnIfUnoptimised() {
  if (IsOptimised()) return;
  Note("warning: this build is not optimised, so its times mislead; ./run makes one that is");
}

std::string CompilerOtherThan(const std::string& compiler) {
  const char* named = std::getenv("CXX");
  if (named == nullptr || *named == '\0') return "";
  const auto file = [](const std::string& name) { return FindOnPath(name).value_or(name); };
  std::error_code absent;
  return equivalent(file(named), file(compiler), absent) ? "" : named;
}

void NoteIfCompilerUnused(const std::string& used) {
  const std::string named = CompilerOtherThan(used);
  if (named.empty()) return;
  Note("note: CXX names " + Printable(named) + ", but what is timed here is built by " + used +
       ". `compare --compiler` races functions by another, and ./run builds digitlab with CXX");
}

std::string CompilerCommand() { return DIGITLAB_COMPILER_COMMAND; }

std::vector<std::string> OptimisationFlags() {
  const std::vector<std::string> words = absl::StrSplit(DIGITLAB_FLAGS, ' ', absl::SkipEmpty());
  std::vector<std::string> flags;
  for (const std::string& word : words) {
    const bool names_path =
        word.find('/') != std::string::npos || word.starts_with("-i") || word.starts_with("-I");
    if (word.starts_with('-') && !word.starts_with("-W") && !names_path) flags.push_back(word);
  }
  return flags;
}

}  // namespace digitlab
