// What a timed call finds. No test reads a time: each function crashes if it was given an edge.
#include "absl/strings/str_replace.h"
#include "bench/cli/own_function_testing.h"
#include "common/os/embedded.h"

namespace digitlab {
namespace {

// Only a process that times its calls is allowed no file, so a function can tell.
constexpr const char* kTimedOrNot = R"(
#include <sys/mman.h>
#include <sys/resource.h>
#include <cstdlib>
#include <fstream>
#include <set>
#include <thread>
bool Timed() { rlimit limit; getrlimit(RLIMIT_FSIZE, &limit); return limit.rlim_max == 0; }
)";

void WriteProbe(const Workspace& here, const std::string& name, const std::string& before,
                const std::string& above = "") {
  here.Write(name, RemovalFunction(before, kTimedOrNot + above));
}

void CheckAllTimed(const nlohmann::json& rows, std::size_t count) {
  CHECK(rows.size() == count);
  for (const auto& row : rows) CHECK(row.at("seconds") > 0);
}

TEST_CASE("a timed call has no memory of its input, wherever the function keeps one", "[slow]") {
  const Workspace here;
  WriteProbe(here, "heap.cc", R"(
      static std::set<Numbers> seen;
      thread_local Numbers last;
      *shared += 1;
      if (Timed() && (!seen.insert(numbers).second || last == numbers || *shared > 7000)) abort();
      last = numbers;
      std::ofstream("notes") << "seen" << std::endl;
      if (std::string word; Timed() && std::ifstream("notes") >> word) abort();)",
             "int* shared = (int*)mmap(0, 8, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0);");
  // The thread never ends, so this process cannot be put back, and a new one has to forget.
  WriteProbe(here, "thread.cc", R"(
      static std::set<Numbers> seen;
      static bool started = (std::thread([] { for (;;) std::this_thread::sleep_for(std::chrono::hours(1)); }).detach(), true);
      if (!seen.insert(numbers).second && Timed()) abort();)");
  here.Write("sample.in", "4 95020 1023 27 94512");
  const std::string inputs = GENERATE("--size 1,70000 --shape boundaries", "--input sample.in");
  CheckAllTimed(CompareJson(here, "test2 --approach heap.cc,thread.cc " + inputs), 2);
}

TEST_CASE("a timed call gets an intact input, and a first-call-only function its first call",
          "[slow]") {
  const Workspace here;
  here.Write("spoils.cc", absl::StrReplaceAll(RemovalFunction(), {{"  return answer;", R"(
      for (Number& number : const_cast<Numbers&>(numbers)) number = 0;
      return answer;)"}}));
  WriteProbe(here, "once.cc", "list.push_back(1); if (list.size() != 4 || counts[5]++) abort();",
             "std::vector<int> list(3); int counts[2000000];");
  CheckAllTimed(CompareJson(here, "test2 --approach spoils.cc,once.cc --size 20,1000"), 2);
}

TEST_CASE("a function that is wrong only while it is timed gets no time", "[slow]") {
  const Workspace here;
  WriteProbe(here, "lazy.cc", "if (Timed()) return {};");
  const auto row = CompareJson(here, "test2 --approach lazy.cc,string", 1).at("lazy.cc");
  CHECK(row.at("seconds").is_null());
  CHECK(Contains(row.at("reason"), "not when it is timed"));
}

TEST_CASE("a file's own headers come before ours, and nothing else outside its folder is read",
          "[slow]") {
  const Workspace here;
  const std::string ours = "approaches/bosumflat/";
  const auto [file_folder, header_folder] = GENERATE_REF(table<std::string, std::string>(
      {{"v2/" + ours, "v2/" + ours}, {"v2/mine/", "v2/" + ours}, {"flat/", "flat/"}}));
  here.Write(file_folder + "copy.cc", Unwrap(EmbeddedFile(ours + "sort_fenwick.cc")));
  here.Write(header_folder + "fenwick_tree.h", "#error my own tree\n");
  const auto solve = [&](const std::string& file) {
    return here.Run({"solve", "bosumflat", "--approach", file}, "2 12121212 12121212");
  };
  CheckRefused(solve(file_folder + "copy.cc"), "my own tree", 1);

  here.Write("key.h", "#error the teacher's\n");
  here.Write("class/nosy.cc", "#include \"approaches/../key.h\"\n#include \"key.h\"\n");
  CheckRefused(solve("class/nosy.cc"), "No such file", 1);
}

}  // namespace
}  // namespace digitlab
