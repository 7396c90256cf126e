// One solve or play, built with our harness and called in its own confined process.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "bench/judge/grading/arena.h"
#include "bench/measure/contenders/contender.h"
#include "bench/measure/functions/harness_process.h"

namespace digitlab {

// Its faults are in the judge's words. After one, it is checked and played no more.
class ConfinedFunction : public Contender {
 public:
  // The arena's task is the problem's.
  ConfinedFunction(Billing billing, const Problem& problem, const Arena& arena, Sources sources,
                   bool traced)
      : Contender(std::move(billing)),
        problem_(problem),
        arena_(arena),
        sources_(std::move(sources)),
        traced_(traced) {}

  // Call it first.
  void Build() { Fail(CompileAndStart()); }

  std::string Checksum() const override { return SourceChecksum(sources_); }
  void Qualify(std::size_t largest) override;
  Scope TimedScope() const override {
    return kind_ == FunctionKind::kText ? Scope::kText : Scope::kSolve;
  }
  std::optional<int> Core() const override;
  absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) override;
  absl::StatusOr<double> Time(InputPool& pool, const Calls& calls) override;
  void Play(int size, const Ask& ask) override;
  Numbers Solve(const Numbers& input) override;
  // Of one solve, on the pool's first input. It ends the process that the race uses.
  absl::StatusOr<Counts> Count(const InputPool& pool) override;
  void Rest() override { process_.reset(); }

 private:
  // A pool of tiny inputs may hold one twice, and the second call could remember the first.
  struct DifferentInputs {
    std::set<std::size_t> hashes;
    std::vector<std::size_t> inputs;
    bool timed = false;
  };

  absl::Status CompileAndStart();
  absl::Status TryTestsUpTo(std::size_t largest);
  absl::Status PlayOnce(int size, const Ask& ask);
  // With a `command`, under that tool.
  absl::Status Start(std::vector<std::string> command = {});
  absl::StatusOr<HarnessMessage> Send(const HarnessMessage& request, const Ask& ask = nullptr);
  HarnessMessage RequestFor(MessageKind kind, const Numbers& input) const;
  Numbers AnswerIn(const HarnessMessage& done) const;
  absl::StatusOr<HarnessMessage> SolveRightly(const Numbers& input, const Numbers& right);
  absl::Status StartTiming(const InputPool& pool);
  absl::StatusOr<double> TimeInputs(InputPool& pool, const std::vector<std::size_t>& inputs,
                                    std::int64_t calls, bool warm_up);
  absl::Status Try(const Test& test);
  absl::Status AskTheJudge(const Test& test);
  absl::Status Explained(const absl::Status& fault, const Test& test);
  std::int64_t SecondsAllowed(std::size_t size) const;

  const Problem& problem_;
  const Arena& arena_;
  Sources sources_;
  bool traced_;
  std::optional<BuiltSubmission> program_;
  std::unique_ptr<HarnessProcess> process_;
  FunctionKind kind_ = FunctionKind::kNumbers;
  std::map<const InputPool*, DifferentInputs> different_;
  bool fresh_ = false;   // It is right only on its first call, so each call needs a fresh start.
  bool timing_ = false;  // The present process takes nothing but kTime.
};

}  // namespace digitlab
