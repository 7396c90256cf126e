#include "bench/measure/contenders/bare_process.h"

#include <fcntl.h>
#include <unistd.h>

#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::StatusOr<Descriptor> OpenDevNull() {
  Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  if (!nowhere.IsOpen()) return EnvironmentFailure(SystemError("write", "/dev/null"));
  return nowhere;
}

}  // namespace

absl::StatusOr<ProcessResult> BareProcess::Run(const InputPool& pool,
                                               const Descriptor* output) const {
  const Descriptor& input = inputs_.at(&pool);
  lseek(input.Get(), 0, SEEK_SET);
  ProcessRequest request{.arguments = command_,
                         .timeout_seconds = 3600,
                         .descriptors = {{STDIN_FILENO, input.Get()}},
                         .weighed = output == nullptr};
  if (output != nullptr) request.descriptors[STDOUT_FILENO] = output->Get();
  ASSIGN_OR_RETURN(ProcessResult result, RunProcess(request));
  if (result.exit_status == 0) return result;
  return EnvironmentFailure(command_.front() + " failed: " + Printable(result.errors));
}

absl::StatusOr<Checked> BareProcess::Check(InputPool& pool, std::size_t /*input*/) {
  const Test& test = pool.OnlyTest();
  ASSIGN_OR_RETURN(inputs_[&pool], MakeScratchFile());
  RETURN_IF_ERROR(WriteAll(inputs_[&pool].Get(), test.input, "a temporary file"));
  ASSIGN_OR_RETURN(const Descriptor output, MakeScratchFile());
  ASSIGN_OR_RETURN(const ProcessResult result, Run(pool, &output));
  ASSIGN_OR_RETURN(const std::string answer, ReadScratchFile(output));
  if (answer != test.answer) return WrongAnswer("its text is not the answer");
  return Checked{result.seconds};
}

absl::StatusOr<double> BareProcess::Time(InputPool& pool, const Calls& calls) {
  double seconds = 0;
  for (std::int64_t call = 0; call < calls.count; ++call) {
    ASSIGN_OR_RETURN(const Descriptor output,
                     output_ == Output::kFile ? MakeScratchFile() : OpenDevNull());
    ASSIGN_OR_RETURN(const ProcessResult result, Run(pool, &output));
    seconds += result.seconds;
  }
  return seconds;
}

absl::StatusOr<std::size_t> BareProcess::Weigh(const InputPool& pool) const {
  ASSIGN_OR_RETURN(const ProcessResult result, Run(pool, nullptr));
  return result.peak_bytes;
}

}  // namespace digitlab
