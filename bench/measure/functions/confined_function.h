// One solve or play, built with our harness and called in its own confined process.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bench/judge/grading/arena.h"
#include "bench/measure/functions/harness_process.h"
#include "bench/measure/timing/cases.h"

namespace digitlab {

// A WrongAnswer from any of these is the function's own fault, in the judge's words.
class ConfinedFunction {
 public:
  ConfinedFunction(const Arena& arena, Sources sources)
      : arena_(arena), sources_(std::move(sources)) {}

  // Call it first, and nothing else if it fails.
  absl::Status Build();

  // Tries every test of the plan up to this size.
  absl::Status Qualify(const TestPlan& plan, std::size_t largest);

  Scope TimedScope() const { return kind_ == FunctionKind::kText ? Scope::kText : Scope::kSolve; }

  // Whether it is right only on its first call, so that each call needs a fresh start.
  bool KeepsState() const { return fresh_; }

  // With `checked`, a wrong answer is a failure too.
  absl::StatusOr<Numbers> Solve(const Numbers& input, bool checked);
  absl::Status Play(int size, const Ask& ask);

  // The pool must outlive the case.
  Case CaseOn(const std::string& name, InputPool& pool);

  // Of one solve, under Valgrind. It ends the process that the cases use.
  absl::StatusOr<Counts> Count(const Numbers& input);

 private:
  // With a `command`, under that tool.
  absl::Status Start(std::vector<std::string> command = {});
  absl::StatusOr<HarnessMessage> Call(const HarnessMessage& request, const Ask& ask = nullptr);
  HarnessMessage RequestFor(MessageKind kind, const Numbers& input) const;
  Numbers AnswerIn(const HarnessMessage& done) const;
  absl::StatusOr<HarnessMessage> SolveRightly(const Numbers& input, const Numbers& right);
  absl::Status StartTiming(const InputPool& pool);
  absl::StatusOr<double> Time(InputPool& pool, const std::vector<std::size_t>& inputs,
                              std::int64_t calls, bool warm_up);
  absl::Status Try(const Test& test);
  absl::Status AskTheJudge(const Test& test);
  absl::Status Explained(const absl::Status& fault, const Test& test);
  std::int64_t SecondsAllowed(std::size_t size) const;
  const Problem& Task() const { return program_->problem; }

  const Arena& arena_;
  Sources sources_;
  std::optional<BuiltSubmission> program_;
  std::unique_ptr<HarnessProcess> process_;
  FunctionKind kind_ = FunctionKind::kNumbers;
  bool fresh_ = false;
  bool timing_ = false;  // The present process takes nothing but kTime.
};

}  // namespace digitlab
