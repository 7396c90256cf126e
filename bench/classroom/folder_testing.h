// A small problem folder, for a server to serve.
#pragma once

#include "bench/classroom/classroom_testing.h"

namespace digitlab::classroom {

inline constexpr const char* kRightSum = "input()\nprint(sum(map(int, input().split())))\n";

// It asks for the sum of n numbers, and has one secret test.
class SumFolder {
  TempFolder top_ = Unwrap(TempFolder::Make());

 public:
  explicit SumFolder(const std::string& name = "sums") : path(top_.Path() / name) {
    Write("problem.yaml",
          "problem_format_version: 2025-09\nname: Sums\nlimits: {time_limit: 2, memory: 2048}\n");
    Write("statement/problem.en.md", "Add up $n$ numbers.\n");
    Write("solution/solution.en.md", "A NOTE FOR THE TEACHER\n");
    Write("submissions/accepted/running_total.py", std::string("# Keep a tally.\n") + kRightSum);
    Write("data/sample/1.in", "2\n3 4\n");
    Write("data/sample/1.ans", "7\n");
    Write("data/secret/1.in", "2\n747470 4\n");
    Write("data/secret/1.ans", "747474\n");
  }

  void Write(const std::string& file, const std::string& text) const {
    RequireOk(WriteFile(path / file, text));
  }

  void AddShape() const {
    Write("digitlab.yaml", "subtasks: [{size: 3, points: 40}, {size: 20, points: 60}]\n");
    Write("shapes/ones.py", "import sys\nn = int(sys.argv[1])\nprint(n)\nprint(*[1] * n)\n");
  }

  void Serve(TestServer& server) const {
    server.Stop(SIGTERM);
    server.flags = {"--problem", path};
    server.Start();
  }

  const std::filesystem::path path;
};

}  // namespace digitlab::classroom
