// One of our approaches, called in this process.
#pragma once

#include "bench/measure/contenders/contender.h"

namespace digitlab {

inline bool IsTextToText(const Approach& approach) {
  return approach.code.plain.solve_text != nullptr;
}

class InProcess : public Contender {
 public:
  // A threaded approach keeps the number of threads that is in use now. With `with_io`, our reader
  // and writer go round it, so that it is timed from text to text.
  InProcess(const Problem& problem, const Approach& approach, bool with_io = false);

  Scope TimedScope() const override { return scope_; }
  int ThreadCount() const override { return threads_; }
  absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) override;
  absl::StatusOr<double> Time(InputPool& pool, const Calls& calls) override;
  void Play(int size, const Ask& ask) override { entry_.play(size, ask); }
  Approach AsApproach() override { return Billed().approach; }

  // What Time() repeats.
  Call CallOn(InputPool& pool) const;

 private:
  absl::StatusOr<Checked> CheckNumbers(InputPool& pool, std::size_t input) const;
  absl::StatusOr<Checked> CheckText(InputPool& pool, std::size_t input) const;

  const Problem& problem_;
  Entry entry_;
  Scope scope_;
  int threads_;
};

}  // namespace digitlab
