// Every export and every mistake gets the verdict that it declares.
#include "bench/export/export.h"
#include "bench/judge/judge_testing.h"
#include "common/os/embedded.h"
#include "common/os/parallel.h"
#include "common/os/process.h"

namespace digitlab {
namespace {

std::vector<Judgement> JudgeEach(Sitting sitting, const std::vector<std::string>& texts) {
  const Arena arena = Unwrap(Arena::Make(sitting.task, *sitting.sandbox, {Language::kCpp}));
  std::vector<Judgement> judgements(texts.size());
  RequireOk(ForEachInParallel(texts.size(), [&](std::size_t at) -> absl::Status {
    ASSIGN_OR_RETURN(judgements[at], JudgeSources(arena, OneSource(Language::kCpp, texts[at])));
    return absl::OkStatus();
  }));
  return judgements;
}

// An export is C++14: this stops the judge from accepting it by way of a later standard.
void CheckIsCpp14(const std::vector<std::string>& texts) {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(ForEachInParallel(texts.size(), [&](std::size_t at) -> absl::Status {
    const std::string file = folder.Path() / (std::to_string(at) + ".cpp");
    RETURN_IF_ERROR(WriteFile(file, texts[at]));
    ASSIGN_OR_RETURN(
        const ProcessResult result,
        RunProcess({{"g++", "-std=c++14", "-pedantic-errors", "-fsyntax-only", file}}));
    return result.exit_status == 0 ? absl::OkStatus() : WrongAnswer(result.errors);
  }));
}

TEST_CASE("every mistake gets its verdict, and shrinks to a few numbers", "[slow]") {
  for (const Problem& problem : AllProblems()) {
    const std::vector<Embedded> mistakes = EmbeddedUnder(problem.folder + "/mistakes/");
    std::vector<std::string> texts;
    texts.reserve(mistakes.size());
    for (const Embedded& mistake : mistakes) texts.emplace_back(mistake.text);
    Sitting sitting = WholeSitting(problem);
    const std::vector<Judgement> judgements = JudgeEach(sitting, texts);
    for (std::size_t at = 0; at < texts.size(); ++at) {
      const Judgement& judgement = judgements[at];
      INFO(mistakes[at].path << ": " << judgement.reason);
      CHECK(texts[at].starts_with("// Verdict: " + std::string(VerdictName(judgement.verdict)) +
                                  "\n"));
      CHECK(judgement.score < 100);
      if (judgement.verdict == Verdict::kWA || judgement.verdict == Verdict::kRE) {
        CHECK(judgement.counterexample->test.size <= 10);
      }
    }
  }
}

TEST_CASE("each of the three problems has at least four mistakes") {
  for (const char* name : {"digit-removal", "bosumflat", "guessing"}) {
    CHECK(EmbeddedUnder(ProblemNamed(name).folder + "/mistakes/").size() >= 4);
  }
}

TEST_CASE("every export is C++14, and gets the verdict that its catalog line declares", "[slow]") {
  for (const Problem& problem : AllProblems()) {
    std::vector<const Approach*> approaches;
    std::vector<std::string> texts;
    for (const Approach& approach : problem.approaches) {
      if (!approach.export_verdict) continue;
      approaches.push_back(&approach);
      texts.push_back(Unwrap(ExportApproach(problem, approach, Io::kFiles)));
    }
    CheckIsCpp14(texts);
    Sitting sitting = WholeSitting(problem);
    const std::vector<Judgement> judgements = JudgeEach(sitting, texts);
    for (std::size_t at = 0; at < texts.size(); ++at) {
      INFO(problem.name << " " << approaches[at]->name);
      CheckVerdict(judgements[at], VerdictName(*approaches[at]->export_verdict));
      CHECK((judgements[at].score == 100) == (judgements[at].verdict == Verdict::kAC));
      CHECK(judgements[at].warnings.empty());
    }
  }
}

TEST_CASE("a batch problem's default export scores 100 under the original limits", "[slow]") {
  for (const Problem& problem : AllProblems()) {
    if (!problem.batch) continue;
    const Approach& approach = *Unwrap(FindApproach(problem, problem.default_export));
    Sitting sitting = WholeSitting(problem);
    sitting.task.limits = Unwrap(ChooseLimits(problem, {"original"}));
    const std::vector<Judgement> judgements =
        JudgeEach(sitting, {Unwrap(ExportApproach(problem, approach, Io::kFiles)),
                            Unwrap(ExportApproach(problem, approach, Io::kConsole))});
    for (const Judgement& judgement : judgements) CheckVerdict(judgement, "AC");
    CHECK(judgements[0].io == "files");
    CHECK(judgements[1].io == "stdio");
  }
}

TEST_CASE("an export is one small file, and only vector or text approaches lack one") {
  for (const Problem& problem : AllProblems()) {
    for (const Approach& approach : problem.approaches) {
      INFO(problem.name << " " << approach.name);
      const absl::StatusOr<std::string> text = ExportApproach(problem, approach, Io::kFiles);
      const bool excused = Contains(Unwrap(EmbeddedFile(approach.code.file)), "hwy/") ||
                           approach.code.plain.solve_text != nullptr;
      REQUIRE(text.ok() != excused);
      if (excused) continue;
      CHECK(text->size() < kMaxExportBytes);
      for (const char* leftover : {"#include \"", "TRACE", "#pragma once", "<bits/"}) {
        CHECK(!Contains(*text, leftover));
      }
    }
  }
}

}  // namespace
}  // namespace digitlab
