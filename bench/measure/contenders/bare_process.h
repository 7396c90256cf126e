// A command of our own, run with no sandbox, and timed by the wall clock from start to exit.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "bench/measure/contenders/contender.h"
#include "common/os/descriptor.h"
#include "common/os/process.h"

namespace digitlab {

class BareProcess : public Contender {
 public:
  enum class Output : std::uint8_t { kFile, kNowhere };  // While it is timed.

  BareProcess(const std::string& name, std::vector<std::string> command, Output output)
      : Contender({{.name = name}}), command_(std::move(command)), output_(output) {}

  Scope TimedScope() const override { return Scope::kProcess; }
  absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) override;
  absl::StatusOr<double> Time(InputPool& pool, const Calls& calls) override;

  // Its peak of resident memory, on a pool that it has been checked on.
  absl::StatusOr<std::size_t> Weigh(const InputPool& pool) const;

 private:
  // Any exit status but 0 is an error. Without an `output`, the process is weighed.
  absl::StatusOr<ProcessResult> Run(const InputPool& pool, const Descriptor* output) const;

  std::vector<std::string> command_;
  Output output_;
  std::map<const InputPool*, Descriptor> inputs_;
};

}  // namespace digitlab
