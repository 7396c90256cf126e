#include <nlohmann/json.hpp>

#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// All that a student is told, but for what is measured.
std::string Marks(const ProcessResult& judged) {
  INFO(judged.errors);
  REQUIRE(judged.exit_status == 1);
  std::map<std::string, nlohmann::json> marks;
  for (nlohmann::json& row : nlohmann::json::parse(judged.output)) {
    for (const char* key : {"verdict", "score", "reason", "warning", "counterexample"})
      marks[row["program"]][key] = row[key];
  }
  return nlohmann::json(marks).dump(1);
}

TEST_CASE(
    "a class gets the same marks with no cache, and one that is cold, warm, damaged or deleted",
    "[slow]") {
  const Workspace here;
  const std::string library = "#include <bits/stdc++.h>\n";
  const std::string right =
      here.Run({"export", "digit-removal", "--stdio", "--approach", "string"}).output;
  here.Write("class/a-right.cpp", library + right);
  here.Write("class/b-warned.cpp", library + "int f() {}\nint main() { int n; std::cout << n; }");
  here.Write("class/c-broken.cpp",
             library + "int main() { std::list<int> a; std::sort(a.begin(), a.end()); }");
  here.Write("class/d-clash.cpp", library + "int y1;\n" + right);
  here.Write("class/e-right.cpp", "// Another\n" + library + right);
  const std::string judge =
      "XDG_CACHE_HOME=$PWD/cache \"$0\" judge digit-removal class --size 10 --json";

  const std::string marks = Marks(here.Shell("touch cache; " + judge));
  CHECK(Contains(marks, "\"AC\""));
  CHECK(Contains(marks, "before it is set"));
  CHECK(Marks(here.Shell("rm cache; " + judge)) == marks);
  REQUIRE(here.Shell("find cache -size +50M | grep .").exit_status == 0);
  CHECK(Marks(here.Shell(judge)) == marks);
  const std::string delete_midway =
      " 2> >(while read -r line; do [[ $line != *3/5* ]] || rm -r cache/digitlab; done)";
  CHECK(Marks(here.Shell("cp -r cache spare; " + judge + delete_midway)) == marks);
  CHECK(here.Shell("find cache -size +50M | grep .").exit_status == 1);
  const std::string damage =
      "rm -r cache; mv spare cache; find cache -size +50M -exec dd if=/dev/urandom of={} bs=1M "
      "seek=20 count=9 conv=notrunc ';' 2>&-; ";
  CHECK(Marks(here.Shell(damage + judge)) == marks);
}

}  // namespace
}  // namespace digitlab
