// A whole program, built and run as the judge does it, and timed by its CPU time from start to
// exit.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/judge/grading/arena.h"
#include "bench/judge/grading/judgement.h"
#include "bench/measure/contenders/contender.h"

namespace digitlab {

class WholeProgram : public Contender {
 public:
  WholeProgram(Billing billing, const Arena& arena, Sources sources)
      : Contender(std::move(billing)), arena_(arena), sources_(std::move(sources)) {}

  // Call one of these two first. A command of our own needs no compiler, and no real sandbox.
  void Build();
  void Adopt(std::vector<std::string> command, const Sandbox& sandbox);

  // On all the task's tests.
  absl::StatusOr<Judgement> Judge();

  std::string Checksum() const override { return SourceChecksum(sources_); }
  void Qualify(std::size_t largest) override;
  Scope TimedScope() const override { return Scope::kProcess; }
  absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) override;
  absl::StatusOr<double> Time(InputPool& pool, const Calls& calls) override;
  void Play(int size, const Ask& ask) override;

 protected:
  const Arena& TheArena() const { return arena_; }
  BuiltSubmission& Program() { return program_.value(); }

 private:
  absl::Status TryEveryTest();

  const Arena& arena_;
  Sources sources_;
  std::optional<BuiltSubmission> program_;
};

}  // namespace digitlab
