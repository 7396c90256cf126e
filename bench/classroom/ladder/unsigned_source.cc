#include "bench/classroom/ladder/unsigned_source.h"

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "bench/run/source/source_scan.h"
#include "common/text/person_names.h"

namespace digitlab::classroom {
namespace {

bool IsLetterOfName(char byte) { return absl::ascii_isalpha(byte) || !absl::ascii_isascii(byte); }

// Runs of letters, and the runs between them.
std::vector<std::string> RunsIn(const std::string& text) {
  std::vector<std::string> runs;
  for (const char byte : text) {
    if (runs.empty() || IsLetterOfName(byte) != IsLetterOfName(runs.back().back()))
      runs.emplace_back();
    runs.back() += byte;
  }
  return runs;
}

}  // namespace

std::string WithoutSignature(const Sources& sources, const std::string& name) {
  std::set<std::string> signature;
  for (const std::string& run : RunsIn(name)) {
    if (run.size() > 1 && IsLetterOfName(run.front())) signature.insert(NameKey(run));
  }
  const ScannedSources code(sources);
  std::string shown;
  for (const std::string& run : RunsIn(sources.files.front().text)) {
    const auto is_run = [&](const SourceToken& token) { return token.Is(run); };
    const bool signs =
        signature.contains(NameKey(run)) && std::ranges::none_of(code.Tokens(), is_run);
    shown += signs ? "…" : run;
  }
  return shown;
}

}  // namespace digitlab::classroom
