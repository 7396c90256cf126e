#include "bench/export/starters.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"

namespace digitlab {
namespace {

absl::StatusOr<std::string> StarterAsset(const std::string& stem, Language language) {
  static const std::map<Language, std::string> extensions = {
      {Language::kC, ".c"}, {Language::kPython, ".py"}, {Language::kPascal, ".pas"}};
  if (!extensions.contains(language)) return BadInput("there is no starter in that language");
  return EmbeddedFile(absl::StrCat("bench/export/assets/starters/", stem, extensions.at(language)));
}

}  // namespace

absl::StatusOr<std::string> StarterIn(Language language, const Problem& problem) {
  ASSIGN_OR_RETURN(const std::string text,
                   StarterAsset(problem.interactive ? "interactive" : "batch", language));
  return absl::StrReplaceAll(text, {{"PROBLEM", problem.name}});
}

absl::StatusOr<std::string> BlankStarterIn(Language language, bool interactive) {
  return StarterAsset(interactive ? "blank_interactive" : "blank_batch", language);
}

}  // namespace digitlab
