#include "bench/measure/results/machine.h"

#include <hwy/highway.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "common/os/terminal.h"

namespace digitlab {
namespace {

std::string CpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (!line.starts_with("model name")) continue;
    std::string name =
        absl::StrReplaceAll(line.substr(line.find(':') + 1), {{"(R)", ""}, {"(TM)", ""}});
    absl::RemoveExtraAsciiWhitespace(&name);
    return name;
  }
  return "unknown CPU";
}

std::string VectorsName() {
  const std::string name = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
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

Machine ThisMachine() {
  return {.cpu = CpuName(),
          .cores = static_cast<int>(std::thread::hardware_concurrency()),
          .vectors = VectorsName(),
          .compiler = absl::StrReplaceAll(DIGITLAB_COMPILER, {{"GNU", "g++"}}),
          .flags = absl::StrJoin(OptimisationFlags(), " "),
          .optimised = IsOptimised()};
}

void WarnIfUnoptimised() {
  if (IsOptimised()) return;
  Note("warning: this build is not optimised, so its times mislead; ./run makes one that is");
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
