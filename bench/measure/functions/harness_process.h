// A function's harness while it runs, confined, and serves our requests.
#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "bench/judge/grading/trial.h"
#include "bench/measure/functions/assets/messages.h"
#include "common/os/descriptor.h"

namespace digitlab {

class HarnessProcess {
 public:
  // `command` runs the program, which must not be tried on a test until this is gone.
  static absl::StatusOr<std::unique_ptr<HarnessProcess>> Start(BuiltSubmission& program,
                                                               std::vector<std::string> command);
  ~HarnessProcess();

  // Sends a request, if there is one, and returns its kDone. TRACE events are emitted, and queries
  // go to `ask`. WrongAnswer if the process ends instead, and DeadlineExceeded if that was for
  // time.
  absl::StatusOr<HarnessMessage> Request(const HarnessMessage* request, const Ask& ask = nullptr);

  // Waits for it to end by itself.
  absl::Status Finish();

 private:
  HarnessProcess(BuiltSubmission& program, Channel socket, Channel halt)
      : program_(program), socket_(std::move(socket)), halt_(std::move(halt)) {}

  void Halt();
  absl::Status WhyItEnded(bool gave_up, std::int64_t seconds);

  BuiltSubmission& program_;
  Channel socket_;  // We have the reader's end, and the harness the writer's.
  Channel halt_;
  absl::StatusOr<RunResult> run_;
  std::thread watch_;
};

}  // namespace digitlab
