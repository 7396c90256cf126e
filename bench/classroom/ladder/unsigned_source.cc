#include "bench/classroom/ladder/unsigned_source.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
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
  const std::vector<std::string> parts = BareWords(name);
  // A longer part may be run together with another, as in AnaPopescu.
  const auto holds_a_part = [&](const std::string& word) {
    return std::ranges::any_of(parts, [&](const std::string& part) {
      return part.size() > 3 ? absl::StrContains(word, part) : part.size() > 1 && word == part;
    });
  };
  const ScannedSources code(sources);
  std::string shown;
  for (const std::string& run : RunsIn(sources.files.front().text)) {
    const auto is_run = [&](const SourceToken& token) { return token.Is(run); };
    const bool signs = IsLetterOfName(run.front()) &&
                       std::ranges::any_of(BareWords(run), holds_a_part) &&
                       std::ranges::none_of(code.Tokens(), is_run);
    shown += signs ? "…" : run;
  }
  return shown;
}

}  // namespace digitlab::classroom
