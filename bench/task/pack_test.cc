#include "bench/task/pack.h"

#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

TEST_CASE("a problem with nothing but a catalog gets a pack, and is judged") {
  Problem plain = ProblemNamed("digit-removal");
  plain.name = plain.original_name = "plain";
  plain.folder = "approaches/plain";
  plain.batch->simpler_values = nullptr;
  plain.shapes.resize(1);
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WritePack(DescribeTask(plain), Unwrap(HandoutsOf(plain, Io::kFiles)), folder.Path())
                .status());
  CHECK(Contains(Unwrap(ReadFile(folder.Path() / "statement.md", 10'000)), "from 1 to 1,000"));

  std::string starter = Unwrap(ReadFile(folder.Path() / "solution.cpp", 10'000));
  const std::string gap = "// Your code goes here.";
  starter.replace(starter.find(gap), gap.size(),
                  "for (Number x : numbers) answer.push_back(x / 10);");
  Sitting sitting = WholeSitting(plain);
  const Judgement judgement = sitting.Judge(OneSource(Language::kCpp, starter));
  CheckVerdict(judgement, "WA", "number 2");
  CHECK(judgement.io == "files");
  CHECK(judgement.counterexample->test.size == 2);
}

}  // namespace
}  // namespace digitlab
