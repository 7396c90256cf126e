#include "common/text/text_format.h"

#include "common/testing/testing.h"
#include "common/text/source_text.h"
#include "common/text/table.h"

namespace digitlab {
namespace {

TEST_CASE("figures come in units that people read") {
  CHECK(WithCommas(1234567) == "1,234,567");
  CHECK(FormatSeconds(740e-6) == "740 µs");
  CHECK(FormatSeconds(999.9e-6) == "1.00 ms");
  CHECK(FormatBytes(12.5 * kMegabyte) == "12.5 MB");
  CHECK(FormatBytes(2048) == "2.00 kB");
  CHECK(FormatRatio(6.24) == "6.2×");
  CHECK(FormatRatio(1234.4) == "1,234×");
}

TEST_CASE("a stranger's text cannot disturb the terminal") {
  CHECK(Printable("Ștefan\n\x1b[2J\xff") == "Ștefan\\x0A\\x1B[2J\\xFF");
  CHECK(Printable("\xC0\x80") == "\\xC0\\x80");
  CHECK(Printable("ăâîșț", 3) == "ăâî…");
}

TEST_CASE("tables line up by characters, not bytes") {
  const Table table{{{"name"}, {"time", Align::kRight}}, {{"a|b", "5 µs"}, {"longer"}}};
  CHECK(TerminalTable(table) == "name    time\na|b     5 µs\nlonger\n");
  CHECK(MarkdownTable(table) ==
        "| name | time |\n| --- | --: |\n| a\\|b | 5 µs |\n| longer |  |\n");
}

TEST_CASE("a self-contained source has its headers once, and no tracing") {
  const std::string text =
      Unwrap(SelfContained("// Idea.\n\n#include <vector>\n#include \"common/numbers.h\"\n#include "
                           "\"common/numbers.h\"\n"
                           "#include \"common/trace.h\"\n\nvoid f() {\n  TRACE(\"x\");\n}\n"));
  CHECK(text.starts_with("// Idea.\n\n#include <cstdint>\n#include <vector>\n"));
  CHECK(text.find("using Numbers") == text.rfind("using Numbers"));
  CHECK(text.ends_with("void f() {\n}\n"));
  CHECK_FALSE(Contains(text, "#include \""));
}

}  // namespace
}  // namespace digitlab
