// Judges small programs that are written out in a test. They are mostly C, which compiles fastest.
#pragma once

#include <string>

#include "approaches/problems.h"
#include "bench/judge/grading/judging.h"
#include "bench/task/problem_task.h"
#include "bench/task/problem_tests.h"
#include "common/testing/testing.h"

namespace digitlab {

inline const Problem& ProblemNamed(const std::string& name) { return *Unwrap(FindProblem(name)); }

inline const Sandbox& SharedSandbox() {
  static const Sandbox sandbox = Unwrap(Sandbox::Make());
  return sandbox;
}

inline Sources CProgram(const std::string& body, const std::string& above = "") {
  return OneSource(Language::kC,
                   "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                   "#include <string.h>\n#include <unistd.h>\n" +
                       above + "\nint main() {\n" + body + "\nreturn 0;\n}\n");
}

inline Sources ShellProgram(const std::string& script) {
  return OneSource(Language::kExecutable, "#!/bin/bash\n" + script + "\n");
}

struct Sitting {
  Task task;
  const Sandbox* sandbox = &SharedSandbox();

  Judgement Judge(const Sources& sources, const BuildOptions& options = {}) {
    // Only Python's empty program is large enough to matter to most tests.
    std::vector<Language> weighed;
    if (sources.language == Language::kPython || task.limits.memory_mb < 8)
      weighed = {sources.language};
    const Arena arena = Unwrap(Arena::Make(task, *sandbox, weighed));
    return Unwrap(JudgeSources(arena, sources, options));
  }
};

inline Sitting SittingWith(const std::string& name, const std::vector<Numbers>& inputs) {
  const Problem& problem = ProblemNamed(name);
  Sitting sitting{DescribeTask(problem)};
  for (const Numbers& input : inputs)
    sitting.task.plan.tests.push_back(MakeTest(problem, "test", input));
  return sitting;
}

// One test, which cannot shrink, and whose answer is 1.
inline Sitting OneNumber() { return SittingWith("digit-removal", {{10}}); }

// One game, which cannot shrink, and whose secret is 0.
inline Sitting OneDigit() { return SittingWith("guessing", {{0}}); }

inline Sitting WholeSitting(const Problem& problem, const TestFlags& flags = {}) {
  return {Unwrap(MakeTask(problem, flags))};
}

inline void CheckVerdict(const Judgement& judgement, const std::string& verdict,
                         const std::string& reason = "") {
  INFO("reason: " << judgement.reason << "\n" << judgement.compiler_log);
  CHECK(VerdictName(judgement.verdict) == verdict);
  CHECK(Contains(judgement.reason, reason));
}

}  // namespace digitlab
