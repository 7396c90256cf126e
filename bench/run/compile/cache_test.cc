#include "bench/run/compile/cache.h"

#include <cstdlib>

#include "bench/run/compile/build.h"
#include "bench/run/compile/precompiled.h"
#include "bench/run/sandbox/sandbox_testing.h"

namespace digitlab {
namespace {

// An empty cache, for one test.
class OwnCache {
 public:
  OwnCache() { setenv(kVariable, folder_.Path().c_str(), 1); }
  OwnCache(const OwnCache&) = delete;
  OwnCache& operator=(const OwnCache&) = delete;
  ~OwnCache() { setenv(kVariable, before_.c_str(), 1); }

  std::filesystem::path Put(const std::string& name, const std::string& text) const {
    RequireOk(WriteFile(folder_.Path() / name, text));
    return folder_.Path() / name;
  }

  std::optional<std::string> Fetch(const std::string& key) const {
    if (!FetchFromCache(key, folder_.Path() / "copy")) return std::nullopt;
    return Unwrap(ReadFile(folder_.Path() / "copy", 10'000));
  }

  static std::vector<std::filesystem::path> Files() {
    return {std::filesystem::directory_iterator(CacheFolder()), {}};
  }

 private:
  static constexpr const char* kVariable = "XDG_CACHE_HOME";
  std::string before_ = std::getenv(kVariable) != nullptr ? std::getenv(kVariable) : "";
  TempFolder folder_ = Unwrap(TempFolder::Make());
};

std::string ProgramBytes(const Built& built) {
  return Unwrap(ReadFile(built.home.ProgramFolder() / kProgramStem, kMaxExecutableBytes));
}

TEST_CASE("the cache gives back only what is whole, and made from the files of today") {
  const OwnCache cache;
  const auto store = [&] {
    StoreInCache("key", cache.Put("made", "bytes"), {cache.Put("header", "1")});
  };
  store();
  CHECK(cache.Fetch("key") == "bytes");
  CHECK_FALSE(cache.Fetch("ke"));
  cache.Put("header", "22");
  CHECK_FALSE(cache.Fetch("key"));

  REQUIRE(OwnCache::Files().size() == 2);
  for (const std::filesystem::path& file : OwnCache::Files()) {
    store();
    const std::string whole = Unwrap(ReadFile(file, 10'000));
    for (std::size_t at = 0; at < whole.size(); ++at) {
      for (const std::string& damaged :
           {whole.substr(0, at), std::string(whole).replace(at, 1, "~")}) {
        RequireOk(WriteFile(file, damaged));
        REQUIRE_FALSE(cache.Fetch("key"));
      }
    }
    RequireOk(WriteFile(file, whole));
    CHECK(cache.Fetch("key") == "bytes");
  }
}

TEST_CASE("the cache keeps to its size, by dropping what was used longest ago") {
  const OwnCache cache;
  const auto age = [] {
    for (const auto& file : OwnCache::Files())
      last_write_time(file, last_write_time(file) - std::chrono::hours(1));
  };
  const auto store = [&](const char* key) {
    StoreInCache(key, cache.Put("made", std::string(1000, 'x')), {}, 2500);
  };
  store("first");
  age();
  store("second");
  age();
  CHECK(cache.Fetch("first"));
  store("third");
  CHECK(cache.Fetch("first"));
  CHECK_FALSE(cache.Fetch("second"));
  CHECK(cache.Fetch("third"));
}

TEST_CASE("there is no cache where others could write, or a program could read") {
  const OwnCache cache;
  permissions(CacheFolder(), std::filesystem::perms::all);
  CHECK(CacheFolder().empty());
  for (const char* place : {"/usr/local/share/absent", "/dev/null"}) {
    setenv("XDG_CACHE_HOME", place, 1);
    CHECK(CacheFolder().empty());
    CHECK(Unwrap(Build(SharedSandbox(), OurSource(Language::kC, "int main() {}"))).failure.empty());
  }
}

TEST_CASE("our own source is built once for each text and recipe, and a student's is never kept") {
  const OwnCache cache;
  const Sandbox& sandbox = EachSandbox();
  Unwrap(Build(sandbox, OneSource(Language::kC, "int main() {}")));
  CHECK(OwnCache::Files().empty());

  Sources ours = OurSource(Language::kC, "#include \"code.h\"\nint main() { return CODE; }");
  ours.files.push_back({"code.h", "#define CODE 1"});
  const Built first = Unwrap(Build(sandbox, ours));
  const Built again = Unwrap(Build(sandbox, ours));
  CHECK(first.compiler_seconds > 0);
  CHECK(again.compiler_seconds == 0);
  CHECK((ProgramBytes(first) == ProgramBytes(again)));
  CHECK(Unwrap(RunProgram(sandbox, again.home, {again.command})).exit_status == 1);

  ours.files.back().text = "#define CODE 2";
  const Built edited = Unwrap(Build(sandbox, ours));
  CHECK(Unwrap(RunProgram(sandbox, edited.home, {edited.command})).exit_status == 2);
  ours.recipe.level = 0;
  CHECK(Unwrap(Build(sandbox, ours)).compiler_seconds > 0);
}

TEST_CASE("a confined program can neither read the cache nor write to it") {
  const OwnCache cache;
  const Sandbox& sandbox = EachConfinement();
  StoreInCache("key", cache.Put("made", "bytes"), {});
  const std::string file = OwnCache::Files().front();
  CHECK(Achieves(sandbox, "true"));
  CHECK_FALSE(Achieves(sandbox, "cat " + file));
  CHECK_FALSE(Achieves(sandbox, "echo > " + file));
  CHECK(cache.Fetch("key") == "bytes");
}

TEST_CASE("the library is taken ready parsed only where nothing comes before it") {
  const std::string line = kIncludeWholeLibrary;
  for (const std::string& source : {line, "// Ana #1\r\n\n/* a\n b */ " + line,
                                    std::string("#  include<bits/stdc++.h> // all")})
    CHECK(OpensWithWholeLibrary(source));
  for (const char* before : {"// ", "/* ", "/*/", "// \\\n", "#define _GLIBCXX_DEBUG\n", "#if 0\n",
                             "int y1;\n", "#pragma GCC optimize(3)\n"})
    CHECK_FALSE(OpensWithWholeLibrary(before + line));
}

TEST_CASE("the parsed library gives the very program that a plain build gives", "[slow]") {
  const Sources sources =
      OneSource(Language::kCpp, std::string(kIncludeWholeLibrary) +
                                    "int a[9], b[9];\nint main() { std::map<int, std::string> m; "
                                    "std::cin >> a[0] >> m[b[1]]; assert(a[0]); }");
  const OwnCache cache;
  // With less time, the header is not used.
  const std::string plain =
      ProgramBytes(Unwrap(Build(SharedSandbox(), sources, {.cpu_seconds = 14})));
  for (const absl::StatusOr<Sandbox>& sandbox : WaysToConfine()) {
    if (!sandbox.ok()) continue;
    const Built built = Unwrap(Build(*sandbox, sources));
    CHECK(built.compiler_seconds == 0);  // Only plain builds count.
    CHECK((ProgramBytes(built) == plain));
    CHECK(std::distance(std::filesystem::directory_iterator(built.home.ProgramFolder()), {}) == 2);
  }
  if (OwnCache::Files().empty()) SkipTest("there is no sandbox, or no room for a cache");
}

}  // namespace
}  // namespace digitlab
