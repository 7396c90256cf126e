#include "bench/measure/functions/callgrind.h"

#include <map>
#include "absl/strings/match.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "bench/run/sandbox/sandbox.h"

namespace digitlab {
namespace {

constexpr const char* kCountsFile = "counts";

std::vector<std::string> WordsAfter(const std::string& text, const std::string& label) {
  const std::size_t at = text.find("\n" + label);
  if (at == std::string::npos) return {};
  const std::size_t start = at + 1 + label.size();
  return absl::StrSplit(text.substr(start, text.find('\n', start) - start), ' ', absl::SkipEmpty());
}

}  // namespace

absl::StatusOr<std::vector<std::string>> CallgrindCommand(const std::string& function) {
  const std::optional<std::string> valgrind = FindSystemTool("valgrind");
  if (!valgrind) {
    return EnvironmentFailure(
        "--why counts with Valgrind, which is not installed; on Debian or Ubuntu: sudo apt-get "
        "install valgrind");
  }
  // The caches are given, or they would be this machine's, and the counts would not carry over.
  return std::vector<std::string>{
      *valgrind,
      "--tool=callgrind",
      "--quiet",
      "--vgdb=no",
      "--main-stacksize=67108864",
      "--cache-sim=yes",
      "--branch-sim=yes",
      "--I1=32768,8,64",
      "--D1=32768,8,64",
      "--LL=8388608,16,64",
      function.empty() ? "--collect-atstart=yes" : "--toggle-collect=" + function,
      std::string("--callgrind-out-file=") + kCountsFile};
}

absl::StatusOr<Counts> ReadCallgrindCounts(const Home& home) {
  const std::string text = ReadLeftFile(home.Box() / kCountsFile, 1'000'000).value_or("");
  const std::vector<std::string> events = WordsAfter(text, "events:");
  const std::vector<std::string> totals = WordsAfter(text, "summary:");  // Without its last zeros.
  std::map<std::string, std::uint64_t> count;
  for (std::size_t at = 0; at < std::min(events.size(), totals.size()); ++at) {
    if (!absl::SimpleAtoi(totals[at], &count[events[at]])) break;
  }
  if (count["Ir"] == 0) return EnvironmentFailure("Valgrind counted nothing");
  return Counts{count["Ir"], count["Bcm"] + count["Bim"], count["D1mr"] + count["D1mw"]};
}

std::string WhyNotCounted(const absl::Status& failure) {
  // It has run without Valgrind, so the instruction is not its fault.
  if (!absl::StrContains(failure.message(), "(signal 4)")) return Message(failure);
  return "Valgrind does not know all of this CPU's instructions, such as AVX-512. Try --flags "
         "-mavx2";
}

}  // namespace digitlab
