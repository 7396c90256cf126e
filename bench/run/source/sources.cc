#include "bench/run/source/sources.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "absl/strings/str_format.h"
#include "common/os/files.h"

namespace digitlab {
namespace {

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

}  // namespace

Sources OneSource(Language language, std::string text) {
  constexpr std::array kExtensions = {".cpp", ".c", ".py", "", ".pas"};
  const std::string name =
      std::string(kProgramStem) + kExtensions.at(static_cast<std::size_t>(language));
  Sources sources = {language, {{name, std::move(text)}}};
  std::ranges::copy(ArithmeticAsOnX86(), std::back_inserter(sources.optimisation));
  return sources;
}

Sources OurSource(Language language, std::string text) {
  Sources sources = OneSource(language, std::move(text));
  sources.reusable = true;
  return sources;
}

std::string SourceChecksum(const Sources& sources) {
  std::string text;
  for (const SourceText& file : sources.files) text += file.text;
  return absl::StrFormat("%08x", static_cast<std::uint32_t>(std::hash<std::string>()(text)));
}

absl::StatusOr<Sources> LoadSources(const std::filesystem::path& program, Language language,
                                    const std::vector<std::filesystem::path>& companions) {
  ASSIGN_OR_RETURN(std::string text, language == Language::kExecutable
                                         ? ReadFile(program, kMaxExecutableBytes)
                                         : ReadSource(program));
  Sources sources = OneSource(language, std::move(text));
  for (const std::filesystem::path& name : companions) {
    ASSIGN_OR_RETURN(text, ReadSource(program.parent_path() / name));
    // Its own name may be the one that we give the main file.
    const std::string prefix = name == sources.files.front().name ? "other-" : "";
    sources.files.push_back({prefix + name.string(), std::move(text)});
  }
  return sources;
}

}  // namespace digitlab
