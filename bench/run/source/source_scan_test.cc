#include "bench/run/source/source_scan.h"

#include "common/testing/testing.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

TEST_CASE("of an #if with an #elif, only the branch that the compiler takes is scanned") {
  const auto scanned = [](const std::string& first, const std::string& second) {
    const Sources sources = OneSource(
        Language::kCpp, "#if " + first + "\na\n#elif " + second + "\nb\n#else\nc\n#endif\n");
    const ScannedSources code(sources);
    std::string branches;
    for (const SourceToken& token : code.Tokens()) {
      if (IsAmong(token.text, "a b c")) branches += token.text;
    }
    return branches;
  };
  CHECK(scanned("defined(ONLINE_JUDGE)", "defined(__linux__)") == "a");
  CHECK(scanned("defined(_WIN32)", "defined(__linux__)") == "b");
  CHECK(scanned("defined(_WIN32)", "defined(__APPLE__)") == "c");
  CHECK(scanned("defined(_WIN32)", "N > 3") == "bc");
}

}  // namespace
}  // namespace digitlab
