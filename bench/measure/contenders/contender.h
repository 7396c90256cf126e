// Anything that can be checked and timed, or can play. There is one kind for each place where code
// runs, and races, games, replays and sweeps know only this.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure/contenders/input_pool.h"
#include "bench/measure/timing/timer.h"
#include "common/model/results.h"

namespace digitlab {

// One run that gave the right answer.
struct Checked {
  double seconds = 0;
  std::size_t peak_bytes = 0;
};

struct Billing {
  Approach approach;  // Its name and its largest size. One of ours has its whole catalog line.
  bool ours = true;
  Recipe recipe;
};

// A WrongAnswer from any of these is the contender's own fault; any other failure is the machine's.
class Contender {
 public:
  explicit Contender(Billing billing) : billing_(std::move(billing)) {}
  Contender(const Contender&) = delete;
  Contender& operator=(const Contender&) = delete;
  virtual ~Contender() = default;

  const Billing& Billed() const { return billing_; }
  const std::string& Name() const { return billing_.approach.name; }
  std::size_t MaxSize() const { return billing_.approach.max_size; }

  // Of its source, unless it is a part of digitlab.
  virtual std::string Checksum() const { return ""; }

  // Why it is called no more, such as that it does not compile.
  const absl::Status& Fault() const { return fault_; }
  // Gives a person's code the judge's tests, at least those up to this size, before it competes.
  virtual void Qualify(std::size_t /*largest*/) {}

  // For a batch problem. A pool must outlive the contender's race.
  virtual Scope TimedScope() const = 0;
  virtual int ThreadCount() const { return 1; }
  virtual std::optional<int> Core() const { return std::nullopt; }  // If it is timed on only one.
  virtual absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) = 0;
  // In seconds, for inputs that have been checked.
  virtual absl::StatusOr<double> Time(InputPool& pool, const Calls& calls) = 0;

  // For a game, as an approach's `play`. It throws GameOver if the contender fails.
  virtual void Play(int size, const Ask& ask);

  // Only a confined function offers this. The answer is empty after a fault.
  virtual Numbers Solve(const Numbers& input);
  // Under Valgrind, which code in this process cannot be.
  virtual absl::StatusOr<Counts> Count(const InputPool& pool);
  // Ends any process that it keeps between calls.
  virtual void Rest() {}

  // For code that knows only approaches, such as a problem's adversary or its steps: one whose
  // entry points call this contender.
  virtual Approach AsApproach();

 protected:
  // The first fault stands.
  void Fail(const absl::Status& fault) { fault_.Update(fault); }

 private:
  Billing billing_;
  absl::Status fault_;
};

using Contenders = std::vector<Contender*>;

// On every core. Fails only if the machine does.
absl::Status QualifyAll(const Contenders& contenders, std::size_t largest);

// The first fault that is not a contender's own.
absl::Status MachineFault(const Contenders& contenders);

// What is wrong with an answer, or nothing.
std::string Mismatch(const Numbers& answer, const Numbers& right);

}  // namespace digitlab
